-- Helix has no plugin. It is driven from here because Neovim has a terminal to run it in.
local test = ...
local Editor = require('editor')

if vim.fn.executable('hx') == 0 then
  io.stdout:write('SKIPPED the tests of Helix, which need: hx\n')
  return
end

local LANGUAGES = [=[
[language-server.tdx]
command = %q
args = ["lsp"]

[[language]]
name = "tdx"
scope = "source.tdx"
file-types = ["tdx"]
language-servers = ["tdx"]

[[language]]
name = "text"
scope = "text.plain"
file-types = ["txt"]
language-servers = [{ name = "tdx", only-features = ["code-action", "diagnostics"] }]
]=]

local SCREEN = "table.concat(vim.fn.getline(1, '$'), '\\n')"

---Starts Helix on some lines, and returns a function that types keys and waits for a text on its screen.
---@param lines string[]
---@return fun(keys: string, shown: string)
local function start(editor, lines)
  editor:write('../config/helix/languages.toml', LANGUAGES:format(Editor.plugin .. '/../../tdx'))
  editor:write('text.txt', lines)
  editor:start(nil, { attached = false, init = 'vim.g.loaded_tdx = true' })
  editor:lua("_G.helix = vim.fn.jobstart({ 'hx', '-vv', '--log', 'log', 'text.txt' }, { term = true })")
  editor:await('the server', function()
    return editor:read('log') or ''
  end, function(log)
    return log:find('textDocument/didOpen', 1, true)
  end)
  return function(keys, shown)
    editor:lua('vim.fn.chansend(helix, ...)', keys)
    editor:expect_text(SCREEN, shown)
  end
end

test('a bare cursor repeats an edit on whole lines', function(editor)
  local press = start(editor, { 'Ada Lovelace', 'Kurt Gödel', 'Alan Turing' })
  press('A (RIP)', 'Lovelace (RIP)')
  press('\27', 'NOR')
  press('jghll a', 'Repeat last edit')
  press('\r', 'Alan Turing (RIP)')
  press('', 'Kurt Gödel (RIP)')
end)

test('Teach opens a draft, which is applied', function(editor)
  local press = start(editor, { 'Ada Lovelace', 'Alan Turing' })
  press('% a', 'Teach a transform')
  press('\r', '[draft]')
  press('ALovelace, Ada', '=> Lovelace, Ada')
  press('\27', 'NOR')
  press(' a', 'Apply draft to text.txt')
  press('\r', 'Ada Lovelace')
  press('ga', 'Turing, Alan')
end)
