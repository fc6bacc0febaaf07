/** Says why something that the player asked for did not happen. */
import { createElement } from "preact";
import { openDialog } from "./dialog.tsx";
import { ProblemList, problemsOf } from "./problems.tsx";

export async function withErrorDialog(
  work: () => Promise<unknown>,
  title: string = "That did not work",
): Promise<void> {
  try {
    await work();
  } catch (error) {
    const body = createElement(ProblemList, { problems: problemsOf(error) });
    openDialog({ title, body, actions: [{ label: "OK", kind: "primary" }] });
  }
}
