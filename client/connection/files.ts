import type { base } from "../generated/protocol";
import { say, t } from "../text";

// Each of these gives the reason that it failed, or nothing.

/** The files that an import draws on when they come with it. */
const COMPANION = /^(c32\.emp|c3\.eng|c3\.rus)$/i;

/** Opens a save, or a file of another game, in place of the present game. */
export async function upload(files: readonly File[]): Promise<string | undefined> {
  const file = files.find(({ name }) => !COMPANION.test(name)) ?? files[0];
  if (!file) {
    return undefined;
  }
  const beside = files.filter((other) => other !== file && COMPANION.test(other.name));
  const query = new URLSearchParams(beside.map(({ name, size }) => [name, String(size)]));
  query.set("name", file.name);
  return faultOf(fetch(`/open?${query}`, { method: "POST", body: new Blob([...beside, file]) }));
}

/** Imports the open game's file again, for another seat or under the rules of a scenario. */
export function reopen(choice: { seat: string } | { rules: File }): Promise<string | undefined> {
  const query = new URLSearchParams("seat" in choice ? choice : { rules: choice.rules.name });
  const body = "rules" in choice ? choice.rules : "";
  return faultOf(fetch(`/reopen?${query}`, { method: "POST", body }));
}

/** A JPEG, for the open game's saves. */
export function uploadPicture(picture: Blob): Promise<string | undefined> {
  return faultOf(fetch("/picture", { method: "POST", body: picture }));
}

export function download(fileName: string): Promise<string | undefined> {
  return faultOf(fetch("/export"), async (response) => {
    const anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(await response.blob());
    anchor.download = fileName;
    anchor.click();
    URL.revokeObjectURL(anchor.href);
  });
}

async function faultOf(
  request: Promise<Response>,
  use?: (response: Response) => Promise<void>,
): Promise<string | undefined> {
  try {
    const response = await request;
    if (!response.ok) {
      return say((await response.json()) as base.Message);
    }
    await use?.(response);
    return undefined;
  } catch (error) {
    return t("link-transfer-failed", { cause: String(error) });
  }
}
