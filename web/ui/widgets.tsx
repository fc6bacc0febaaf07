/** The small parts that every screen is made of: icons, buttons and fields. */
import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { type IconName, PATHS } from "./icons.ts";

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export interface ButtonProps extends Omit<HTMLAttributes<never>, "ref" | "class" | "label" | "icon"> {
  label: string;
  /** What to do, or an address to go to. */
  run?: string | (() => unknown);
  icon?: IconName;
  /** More classes: primary, quiet, danger, small. With "square" only the icon shows. */
  kind?: string;
  type?: "button" | "submit";
  disabled?: boolean;
}

export function Button({
  label,
  run,
  icon,
  kind = "",
  type = "button",
  children,
  ...rest
}: ButtonProps): JSX.Element {
  const name = kind.includes("square") ? label : undefined;
  const attributes = { class: `button ${kind}`.trim(), "aria-label": name, title: name, ...(rest as object) };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {!name && <span>{label}</span>}
      {children}
    </>
  );
  if (typeof run === "string")
    return (
      <a href={run} {...attributes}>
        {content}
      </a>
    );
  return (
    <button type={type} onClick={() => run?.()} {...attributes}>
      {content}
    </button>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export interface FieldProps<Value> {
  label: string;
  value: Value;
  set: (value: Value) => void;
}

export function TextField({
  label,
  value,
  set,
  rows = 1,
}: FieldProps<string> & { rows?: number }): JSX.Element {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => set(currentTarget.value);
  return (
    <Field label={label}>
      {rows > 1 ? (
        <textarea rows={rows} value={value} onInput={onInput} />
      ) : (
        <input type="text" autocomplete="off" value={value} onInput={onInput} />
      )}
    </Field>
  );
}

/** Whatever is typed is made a whole number from 0 to `most`. The field shows it as typed until it is left. */
export function NumberField({ label, value, set, most }: FieldProps<number> & { most: number }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const whole = (text: string): number => Math.max(0, Math.min(Math.round(Number(text)) || 0, most));
  return (
    <Field label={label}>
      <input
        type="number"
        min={0}
        max={most}
        inputmode="numeric"
        value={typed !== undefined && whole(typed) === value ? typed : value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          set(whole(currentTarget.value));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </Field>
  );
}

export function CheckField({ label, value, set }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}

export interface ChoiceProps<Value> extends FieldProps<Value> {
  options: (readonly [Value, string])[];
  /** The label is only spoken. */
  isBare?: boolean;
}

export function Choice<Value extends string | number>({
  label,
  value,
  set,
  options,
  isBare,
}: ChoiceProps<Value>): JSX.Element {
  const select = (
    <select
      aria-label={isBare ? label : undefined}
      value={value}
      onChange={({ currentTarget }) => set(options[currentTarget.selectedIndex][0])}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  return isBare ? select : <Field label={label}>{select}</Field>;
}
