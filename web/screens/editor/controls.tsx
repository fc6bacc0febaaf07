/** What the editor adds to the page's widgets: buttons for commands, pictures of cells, and fields of the open pack. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Brush } from "../../../tools/game/editing/model.ts";
import type { Level, Pack } from "../../../tools/game/pack.ts";
import { TILE_SIZE } from "../../../vm/registers.ts";
import type { IconName } from "../../ui/icons.ts";
import { Button, type FieldProps } from "../../ui/widgets.tsx";
import type { EditorContext, EditorProps } from "./context.ts";

export interface Command {
  label: string;
  icon?: IconName;
  /** As `shortcutsOf` spells them. The first is shown. */
  keys?: string[];
  run: () => unknown;
  enabled?: () => boolean;
  pressed?: () => boolean;
}

/** `kind` is as for any button. A narrow screen hides the text, so the label is given twice. */
export function CommandButtons({
  commands,
  kind = "small square",
}: {
  commands: Command[];
  kind?: string;
}): JSX.Element {
  return (
    <>
      {commands.map(({ label, keys, enabled, pressed, ...rest }) => (
        <Button
          key={label}
          {...rest}
          label={label}
          kind={kind}
          aria-label={label}
          title={keys ? `${label} (${keys[0]})` : label}
          disabled={enabled?.() === false}
          aria-pressed={pressed?.()}
        />
      ))}
    </>
  );
}

export function BrushPicture({ editor, brush }: EditorProps & { brush: Brush }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(editor.pictures.image(editor.parts.lookOf(brush)), 0, 0);
  }, [JSON.stringify(brush), editor.pictures.art]);
  return (
    <canvas ref={canvas} class="editor-picture" width={TILE_SIZE} height={TILE_SIZE} aria-hidden="true" />
  );
}

export interface PanelProps extends EditorProps {
  hidden: boolean;
}

export function Panel({
  label,
  hidden,
  children,
}: {
  label: string;
  hidden: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="editor-panel" aria-label={label} hidden={hidden}>
      {children}
    </section>
  );
}

type Binding<Value> = Omit<FieldProps<Value>, "label">;

export function bindLevel<L extends Level, Name extends keyof L & string>(
  { doc }: EditorContext<L>,
  name: Name,
): Binding<L[Name]> {
  return { value: doc.level[name], set: (value) => doc.setLevel({ ...doc.level, [name]: value }, name) };
}

export function bindPack<P extends Pack, Name extends keyof P & string>(
  { doc }: EditorContext<Level, P>,
  name: Name,
): Binding<P[Name]> {
  return {
    value: doc.pack[name],
    set: (value) => doc.setPack({ ...doc.pack, [name]: value }, `pack ${name}`),
  };
}
