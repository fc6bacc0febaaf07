/** The frame around every menu: the name, the ways to the other menus, and any trouble with storage. */
import { type ComponentChildren, type JSX, render } from "preact";
import { ProblemList, problemsOf } from "../ui/problems.tsx";
import { Button } from "../ui/widgets.tsx";
import { HELP, HOME, SETTINGS } from "./addresses.ts";
import { app, siteTitle } from "./app.ts";
import type { Screen } from "./router.ts";

export interface Parent {
  children: ComponentChildren;
}

/** So many letters fit across a phone at the full size. */
const SHORT_TITLE = 10;

function Frame({ children }: Parent): JSX.Element {
  return (
    <div class="shell">
      <header class="top-bar">
        <a class={siteTitle().length > SHORT_TITLE ? "brand long" : "brand"} href={HOME} title="Home">
          <span class="brand-mark" />
          <span class="lettering">{siteTitle()}</span>
        </a>
        <nav class="row">
          <Button label="Help" run={HELP} icon="help" kind="quiet" />
          <Button label="Settings" run={SETTINGS} icon="settings" kind="quiet" />
        </nav>
      </header>
      <main>
        {app.model.store.warning.value && (
          <p class="notice">
            {app.model.store.warning} <a href={SETTINGS}>Export it to a file</a>.
          </p>
        )}
        {app.notice && <p class="notice">{app.notice}</p>}
        {children}
      </main>
    </div>
  );
}

/** The focus starts on the element with `data-start`, or else on the heading. "centred" scrolls to it. */
export function menu(title: string, view: JSX.Element): Screen {
  function mount(root: HTMLElement): () => void {
    render(<Frame>{view}</Frame>, root);
    return () => render(null, root);
  }
  return { title, kind: "menu", mount };
}

export function BackLink({ label = "Shelf", to = HOME }: { label?: string; to?: string }): JSX.Element {
  return <Button label={label} run={to} icon="back" kind="quiet small back-link" />;
}

/** One of Tilecart's own pages, a step from the shelf. */
export function titledMenu(title: string, content: JSX.Element): Screen {
  return menu(
    title,
    <div class="stack">
      <BackLink />
      <h1 tabIndex={-1}>
        <span class="lettering">{title}</span>
      </h1>
      {content}
    </div>,
  );
}

export function Section({ title, children }: Parent & { title: string }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const CANNOT_OPEN = "This cannot be opened";

export function Failure({ error, title = CANNOT_OPEN }: { error: unknown; title?: string }): JSX.Element {
  return (
    <div class="narrow card stack">
      <h1 tabIndex={-1}>{title}</h1>
      <ProblemList problems={problemsOf(error)} />
      <div class="row">
        <Button label="Back to the shelf" run={HOME} icon="back" kind="primary" />
      </div>
    </div>
  );
}

export function failureScreen(error: unknown, title: string = CANNOT_OPEN): Screen {
  return menu(title, <Failure error={error} title={title} />);
}
