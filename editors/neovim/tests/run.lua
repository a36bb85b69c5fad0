-- Usage: nvim --clean -l editors/neovim/tests/run.lua [PATTERN]
-- Runs the tests whose names match, against the tdx binary at the root of the repository.
local here = vim.fs.dirname(vim.fs.abspath(arg[0]))
package.path = here .. '/?.lua;' .. package.path
local Editor = require('editor')

local passed, failed = 0, 0

local function run(name, body)
  local editor = Editor.new()
  local ok, err = xpcall(function()
    body(editor)
    assert(editor:get('vim.v.errmsg') == '', 'Neovim reported an error')
  end, debug.traceback)
  if ok then
    passed = passed + 1
    io.stdout:write('ok    ', name, '\n')
  else
    failed = failed + 1
    pcall(editor.keys, editor, '<C-c><Esc>')
    local _, said = pcall(editor.get, editor, "table.concat(notices, '\\n') .. vim.fn.execute('messages')")
    io.stdout:write('FAIL  ', name, '\n', err, '\nmessages: ', tostring(said), '\n')
  end
  io.stdout:flush()
  editor:stop()
end

io.stdout:write('Neovim ', tostring(vim.version()), '\n')
for _, file in ipairs(vim.fn.glob(here .. '/*_test.lua', true, true)) do
  local story = vim.fs.basename(file):gsub('_test.lua$', '')
  assert(loadfile(file))(function(title, body)
    local name = story .. ': ' .. title
    if name:find(arg[1] or '') then
      run(name, body)
    end
  end)
end
io.stdout:write(('neovim: %d passed, %d failed\n'):format(passed, failed))
os.exit(failed == 0 and passed > 0 and 0 or 1)
