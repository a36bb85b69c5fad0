// Writing a .tdx file.
import { story } from "../story.mjs";
import { eventually } from "../workbench.mjs";

story("an example is typed, lengthened on request, explained and applied", async (code) => {
  await code.open("reverse.tdx", "");
  await code.type("abc => cba");
  await code.underlined("warning", 1);
  await code.press("Home", "ArrowRight");
  await code.hoverShows(/need-longer/);

  await code.press("Control+a");
  await code.type("abcde => edcba");
  await code.underlined("warning", 0);
  await code.press("Home", "ArrowRight");
  await code.hoverShows(/L,\(L-1\)\*\[-1\]/);

  await code.open("words.txt", "stressed\r\n  drawer\r\nuntouched");
  await code.selectLines(1, 2);
  await code.act("Apply reverse");
  await code.shows("desserts\n  reward\nuntouched");
  await code.saved("words.txt", "desserts\r\n  reward\r\nuntouched");
});

story("a sample shows its whole prediction, and pieces keep their colour", async (code) => {
  const long = "Wolfeschlegelsteinhausenbergerdorffvoralternwaren";
  await code.open("predict.tdx", `Ada Lovelace => Lovelace; Ada\nHubert ${long}\n`);
  await code.shows(new RegExp(`${long}; Hubert`));
  await eventually(async () => {
    const [ada, lovelace] = [await code.colours("Ada"), await code.colours("Lovelace")];
    return [ada.length, ada[0] === ada[1], lovelace[0] === lovelace[1], ada[0] === lovelace[0]];
  }, [2, true, true, false]);
});

story("the language has comments and snippets", async (code) => {
  await code.open("language.tdx", "");
  await code.run("Snippets: Insert Snippet");
  await code.pick("raw");
  await code.shows(/^< input\n> output$/);
  await code.press("Escape", "Control+a", "Control+/");
  await code.saved("language.tdx", "# < input\n# > output");
});

story("directives, dates and first pieces have colours of their own", async (code) => {
  const text = "[drop]\n#!only log\n< log(a)\n#!delete\n\n< keep(b)\n#!passed\n\n[date]\n2024-03-09 => 9 March 2024\nplain\n";
  await code.open("colours.tdx", text);
  await eventually(async () => {
    const words = ["#!only", "#!delete", "#!passed", "2024", "March", "plain"];
    const [only, remove, passed, year, month, plain] = await Promise.all(words.map(async (w) => (await code.colours(w))[0]));
    return [only === remove, only === passed, new Set([only, year, month, plain]).size];
  }, [true, true, 4]);
  await code.goToLine(10);
  await code.press("Control+k", "Control+i");
  await code.editor.locator(".monaco-hover:visible").waitFor();
  await code.picture("colours");
});
