local test = ...
local fixtures = require('fixtures')

local function open(editor, opts)
  fixtures.open(editor, nil, opts)
end

test('a missing binary gives one message, and a command finds it once it is there', function(editor)
  local copy = editor.home .. '/plugin'
  assert(vim.system({ 'cp', '-R', editor.plugin, copy }):wait().code == 0)
  open(editor, { plugin = copy, env = { PATH = editor.home .. '/bin' }, attached = false })
  editor:expect_notice('make install')
  editor:keys(':split rules.tdx<CR>:new<CR>')
  editor:expect("vim.fn.winnr('$')", 3)
  editor:expect('#notices', 1)
  editor:keys(':checkhealth tdx<CR>')
  editor:expect_screen('ERROR cannot run "tdx"')

  vim.fn.mkdir(editor.home .. '/bin')
  assert(vim.uv.fs_symlink(editor.plugin .. '/../../tdx', editor.home .. '/bin/tdx'))
  editor:keys(':edit text.txt<CR>:%Tdx apply swap<CR>')
  editor:expect_lines(fixtures.swapped)
end)

test('start-up loads no module', function(editor)
  open(editor, {
    init = [[vim.api.nvim_create_autocmd('VimEnter', { callback = function()
      _G.loaded = vim.tbl_filter(function(name) return name:find('^tdx') or name == 'vim.lsp' end, vim.tbl_keys(package.loaded))
    end })]],
  })
  editor:expect('loaded', {})
end)

test('health reports the binary, the server and wrong options', function(editor)
  open(editor, { init = "vim.g.tdx = { predictions = 'no', colour = 1 }" })
  editor:keys(':checkhealth tdx<CR>')
  editor:expect_screen('OK tdx ')
  editor:expect_screen('The server is running')
  editor:expect_screen('vim.g.tdx.predictions must be a boolean')
  editor:expect_screen('vim.g.tdx.colour is not an option')
end)

test('predictions can be turned off', function(editor)
  open(editor, { init = "require('tdx').setup({ predictions = false })" })
  editor:edit('rules.tdx')
  editor:expect('vim.lsp.inlay_hint.is_enabled({ bufnr = 0 })', false)
end)

test('vim.lsp.config and vim.lsp.enable work, and start one server', function(editor)
  open(editor, {
    init = [[
      vim.lsp.config('tdx', { on_attach = function() _G.attached = (_G.attached or 0) + 1 end })
      vim.lsp.enable('tdx')
    ]],
  })
  editor:keys(':%Tdx apply swap<CR>')
  editor:expect_lines(fixtures.swapped)
  editor:expect('{ attached, #vim.lsp.get_clients({ _uninitialized = true }) }', { 1, 1 })
end)

test('a command restarts a stopped server, with the unsaved examples', function(editor)
  editor:write('text.txt', fixtures.names)
  editor:start('rules.tdx')
  editor:keys('i' .. table.concat(fixtures.swap, '<CR>') .. '<Esc>')
  editor:edit('text.txt')
  editor:lua("vim.lsp.get_clients({ name = 'tdx' })[1]:stop(true)")
  editor:expect('#vim.lsp.get_clients()', 0)
  editor:keys(':%Tdx apply swap<CR>')
  editor:expect_lines(fixtures.swapped)
end)

test('the help file has its tags', function(editor)
  open(editor)
  editor:keys(':help tdx-install<CR>')
  editor:expect_text("vim.fn.getline('.')", '*tdx-install*')
  local copy = editor.home .. '/doc'
  vim.fn.mkdir(copy)
  vim.uv.fs_copyfile(editor.plugin .. '/doc/tdx.txt', copy .. '/tdx.txt')
  vim.cmd.helptags(copy)
  local fresh, kept = vim.fn.readfile(copy .. '/tags'), vim.fn.readfile(editor.plugin .. '/doc/tags')
  assert(vim.deep_equal(fresh, kept), 'run :helptags editors/neovim/doc')
end)
