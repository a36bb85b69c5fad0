local test = ...
local fixtures = require('fixtures')
local open = fixtures.open

test('two unnamed buffers are told apart, and one keeps working once it is saved', function(editor)
  editor:write('rules.tdx', fixtures.swap)
  editor:start()
  editor:keys('iGrace Hopper<Esc>:new<CR>iTony Hoare<CR>Donald Knuth<Esc>')
  editor:attached()
  editor:keys('Vgra')
  editor:choose('^Apply swap')
  editor:expect_lines({ 'Tony Hoare', 'Knuth, Donald' })
  editor:keys(':write saved.txt<CR>ggOAlan Kay<Esc>:1,2Tdx apply swap<CR>')
  editor:expect_lines({ 'Kay, Alan', 'Hoare, Tony', 'Knuth, Donald' })
  editor:keys('<C-w>p:Tdx apply swap<CR>')
  editor:expect_lines({ 'Hopper, Grace' })
  editor:expect('#vim.fn.getbufinfo({ buflisted = 1 })', 2)
end)

test('an edit in the macro that opens its file can be repeated', function(editor)
  editor:write('next.txt', fixtures.names)
  open(editor)
  editor:lua([[vim.fn.setreg('q', vim.keycode(':edit next.txt<CR>ccHopper, Grace<Esc>'))]])
  editor:keys('@q:2,3Tdx repeat<CR>')
  editor:expect_lines(fixtures.swapped)
end)

test('an unnamed buffer becomes a tdx file by its filetype', function(editor)
  editor:start()
  editor:keys('iabc => cba<Esc>:set filetype=tdx<CR>')
  editor:expect_diagnostics('need-longer', { 1 })
end)

test('the server follows emptying, undo, joins, moves, renaming and reloading', function(editor)
  open(editor)
  editor:keys('ggdGoTony Hoare<Esc>:2Tdx apply swap<CR>')
  editor:expect_lines({ '', 'Hoare, Tony' })
  editor:keys(
    ':undo 0<CR>ggOAlan<CR>Kay<Esc>kJ:move $<CR>:saveas a\\ b\\#é+.txt<CR>ggdd:%Tdx apply swap<CR>'
  )
  editor:expect_lines({ 'Dijkstra, Edsger', 'Liskov, Barbara', 'Kay, Alan' })
  editor:keys(':edit!<CR>:$Tdx apply swap<CR>')
  editor:expect_lines({ 'Grace Hopper', 'Edsger Dijkstra', 'Barbara Liskov', 'Kay, Alan' })
end)

local changes = {
  typing = function(editor)
    editor:keys('<Esc>ggOa new line<Esc>')
    return { 'a new line', unpack(fixtures.names) }
  end,
  reloading = function(editor)
    local lines = { 'some', 'other', 'text' }
    editor:write('text.txt', lines)
    vim.uv.fs_utime(editor.dir .. '/text.txt', 1, 1)
    editor:keys('<Esc>:checktime<CR>')
    return lines
  end,
}
for how, change in vim.spairs(changes) do
  test(how .. ' while the menu is open voids the action', function(editor)
    open(editor, nil, { init = '_G.floating_menus = true' })
    editor:keys('VGgra')
    local item = editor:menu('^Apply swap')
    local lines = change(editor)
    editor:expect_lines(lines)
    editor:lua('answer(...)', item)
    editor:expect_notice('the text changed')
    editor:expect_lines(lines)
  end)
end

local SETTINGS = [[{
  vim.fn.maparg('K', 'n'), #vim.api.nvim_buf_get_keymap(0, 'n'), vim.bo.omnifunc, vim.bo.formatexpr, vim.bo.tagfunc,
  vim.bo.keywordprg, vim.lsp.inlay_hint.is_enabled({ bufnr = 0 }),
}]]

test('attaching changes nothing in an ordinary buffer', function(editor)
  open(editor, nil, { init = 'vim.g.tdx = { attach = function() return _G.allowed end }', attached = false })
  local before = editor:get(SETTINGS)
  editor:keys(':split rules.tdx<CR>')
  editor:expect('vim.bo.omnifunc', 'v:lua.vim.lsp.omnifunc')
  editor:expect("#vim.lsp.get_clients({ bufnr = vim.fn.bufnr('text.txt') })", 0)
  -- The tdx buffer is current when the ordinary one is attached.
  editor:keys(':lua allowed = true<CR><C-w>p<C-w>p')
  editor:expect("#vim.lsp.get_clients({ bufnr = vim.fn.bufnr('text.txt') })", 1)
  editor:keys('<C-w>p')
  editor:expect('vim.fn.bufname()', 'text.txt')
  editor:expect(SETTINGS, before)
  for _, method in ipairs({ 'hover', 'completion', 'formatting', 'documentSymbol', 'foldingRange' }) do
    editor:expect(("#vim.lsp.get_clients({ bufnr = 0, method = 'textDocument/%s' })"):format(method), 0)
  end
end)

test('no key is mapped by default', function(editor)
  open(editor)
  editor:expect(
    [[vim.iter(vim.fn.maplist()):filter(function(map) return (map.desc or ''):find('tdx') end)
      :map(function(map) return map.lhs:sub(1, 6) end):totable()]],
    { '<Plug>', '<Plug>', '<Plug>', '<Plug>', '<Plug>', '<Plug>' }
  )
end)

test('another language server works beside it', function(editor)
  open(editor)
  editor:keys((':luafile %s/tests/other_server.lua<CR>'):format(vim.fn.fnameescape(editor.plugin)))
  editor:expect('#vim.lsp.get_clients({ bufnr = 0 })', 2)
  editor:keys('VGgra')
  local item, titles = editor:menu('^Apply swap')
  assert(vim.list_contains(titles, 'Other action [other]'), vim.inspect(titles))
  editor:keys(item .. '<CR>')
  editor:expect_lines(fixtures.swapped)
  editor:expect('_G.other_text', table.concat(fixtures.swapped, '\n') .. '\n')
  editor:keys('K')
  editor:expect_float('Other hover')
end)

test('terminals and very large files are left alone, until a command asks', function(editor)
  editor:write('rules.tdx', fixtures.swap)
  editor:write('large.txt', ('Grace Hopper\n'):rep(200000))
  editor:start()
  editor:keys(":call jobstart('cat', #{term: v:true})<CR>")
  editor:expect('{ vim.bo.buftype, #vim.lsp.get_clients({ bufnr = 0 }) }', { 'terminal', 0 })
  editor:keys(':split large.txt<CR>:split rules.tdx<CR>')
  editor:attached()
  editor:keys('<C-w>p')
  editor:expect('{ vim.fn.bufname(), #vim.lsp.get_clients({ bufnr = 0 }) }', { 'large.txt', 0 })
  editor:keys(':$Tdx apply swap<CR>')
  editor:expect("vim.fn.getline(199999, '$')", { 'Grace Hopper', 'Hopper, Grace' })
end)

test('a second project brings its own transforms', function(editor)
  editor:write('../other/.git/HEAD', '')
  editor:write('../other/rules/more.tdx', fixtures.quote)
  editor:write('../other/colours.txt', { 'blue' })
  open(editor)
  editor:keys(':edit ../other/colours.txt<CR>:Tdx apply quote it<CR>')
  editor:expect_lines({ '"blue"' })
  editor:expect("#vim.lsp.get_clients({ name = 'tdx' })", 1)
end)

test(
  'outside a repository the transforms beside a file, or in the current directory, are found',
  function(editor)
    editor:write('../loose/more.tdx', fixtures.quote)
    editor:write('../loose/colours.txt', { 'blue' })
    editor:write('../here/rules.tdx', { '[shout]', 'red => red!', 'green => green!' })
    open(editor)
    editor:keys(':edit ../loose/colours.txt<CR>:Tdx apply quote it<CR>')
    editor:expect_lines({ '"blue"' })
    editor:keys(':cd ../here<CR>:new<CR>iblue<Esc>:Tdx apply shout<CR>')
    editor:expect_lines({ 'blue!' })
  end
)

test('after each of many random edits the server has been sent the exact text', function(editor)
  open(editor)
  -- The copy is what a server makes of the notifications.
  editor:lua([[
    local client = vim.lsp.get_clients()[1]
    local notify = client.notify
    _G.copy = vim.fn.getline(1, '$')
    function client:notify(method, params)
      for _, change in ipairs(params.contentChanges or {}) do
        local lines = vim.split(change.text, '\n')
        table.remove(lines)
        if change.range then
          lines = vim.list_extend(vim.list_slice(copy, 1, change.range.start.line), lines)
          vim.list_extend(lines, copy, change.range['end'].line + 1)
        end
        copy = lines
      end
      return notify(self, method, params)
    end
  ]])
  local steps = vim.split(
    [[j k gg G w dd 3dd x J 3J u u <C-r> g- yyp yjP ddp >ip ggdG dG dvj ywP ~ oé<Esc> Oa<CR>b<Esc> i<BS><BS><Esc>
      A😀<CR><Esc> ccx<Esc> r<CR> <C-v>jIab<Esc> <C-v>jd<Esc> vjd<Esc> Vjy<Esc>Vp :sort<CR> :move0<CR> :%s/a/\r/ge<CR>
      :%s/\n\n//e<CR> :silent!g/b/d<CR> :%!sort<CR> :%!true<CR> :read<Space>rules.tdx<CR> :retab<CR> :t.<CR>]],
    '%s+'
  )
  math.randomseed(1)
  for step = 1, 400 do
    local keys = steps[math.random(#steps)]
    editor:keys(('%s<Esc><Cmd>let v:errmsg = "" | let g:step = %d<CR>'):format(keys, step))
    editor:expect('vim.g.step', step)
    editor:await('the copy to match after ' .. keys, function()
      return editor:get("{ copy, vim.fn.getline(1, '$') }")
    end, function(both)
      return vim.deep_equal(both[1], both[2])
    end)
  end
end)
