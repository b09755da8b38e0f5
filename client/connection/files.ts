import type { base } from "../generated/protocol";
import { say, t } from "../text";

// Each of these gives the reason that it failed, or nothing.

/** Opens a save, or a file of another game, in place of the present game. */
export function upload(file: File): Promise<string | undefined> {
  const request = fetch(`/open?name=${encodeURIComponent(file.name)}`, {
    method: "POST",
    body: file,
  });
  return faultOf(request);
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
