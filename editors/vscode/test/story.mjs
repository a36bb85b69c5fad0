// One editor for all the stories, because starting it is the slow part.
import { after, before, test } from "node:test";
import { launch } from "./launch.mjs";

const files = {
  "names.tdx": "[last-first]\nAda Lovelace => Lovelace, Ada\n",
  // No story could pass if a workspace were able to choose the server.
  ".vscode/settings.json": JSON.stringify({ "tdx.serverPath": "no-such-server" }),
};

const keys = [{ key: "ctrl+alt+l", command: "tdx.apply", args: { transform: "last-first" } }];

let session;
before(async () => (session = await launch({ files, keys })));
after(() => session?.close());

/** A test that starts with no editor open, and leaves a picture in test-results if it fails. */
export function story(name, run) {
  test(name, async () => {
    const { workbench } = session;
    try {
      await run(workbench, session);
    } catch (error) {
      await workbench.picture(name);
      throw error;
    } finally {
      await workbench.closeAll();
    }
  });
}
