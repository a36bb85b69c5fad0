import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "./launch.mjs";

let session;
before(async () => (session = await launch()));
after(() => session?.close());

test("the extension starts the server inside it", () => {
  assert.equal(session.serverIds().length, 1);
});
