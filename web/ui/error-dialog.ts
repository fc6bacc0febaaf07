/** Says why something that the player asked for did not happen. */
import { openDialog } from "./dialog.tsx";
import { problemList, problemsOf } from "./problems.tsx";

export async function withErrorDialog(
  work: () => Promise<unknown>,
  title: string = "That did not work",
): Promise<void> {
  try {
    await work();
  } catch (error) {
    openDialog({ title, body: problemList(problemsOf(error)), actions: [{ label: "OK", kind: "primary" }] });
  }
}
