-- Suggestions, and an edit across the project.
local test = ...
local Editor = require('editor')

local path = vim.fs.dirname(Editor.plugin) .. '/migrations/project.json'
local project = vim.json.decode(table.concat(vim.fn.readfile(path)))

local function changed(name)
  return (project[name]:gsub('    log.warn%(', '    log.warning('))
end

local function edit_twice(editor, opts)
  for name, text in pairs(project) do
    editor:write(name, text)
  end
  editor:start('shop/cart.py', opts)
  editor:keys('3G0f(iing<Esc>6G0f(iing<Esc>')
end

local function open_review(editor)
  edit_twice(editor)
  editor:keys(':Tdx workspace<CR>')
  editor:expect_screen('3 to change, 1 unsure in 3 files')
end

test('two hand edits, a suggestion, a reviewed change in three files, and its undoing', function(editor)
  edit_twice(editor)
  editor:expect_screen('log.warn("added twice") → log.warning("added twice")')
  editor:expect('vim.b.tdx_suggestions', 1)
  editor:keys('9Ggra')
  editor:choose('in workspace$')
  editor:expect_screen(
    '=== shop/pay.py\n@@ [x] line 3 @@\n- log.warn("the card has expired")\n+ log.warning('
  )
  editor:expect_screen('@@ [ ] line 4 @@ unsure: it stands in a comment')
  editor:expect('#vim.fn.getqflist()', 4)
  editor:keys('<CR>')
  editor:expect_file('shop/pay.py', changed('shop/pay.py'))
  editor:expect_file('shop/ship.py', changed('shop/ship.py'))
  editor:expect('vim.fn.getline(9)', '        log.warning("added twice")')
  editor:expect('vim.b.tdx_suggestions', nil)

  editor:keys(':Tdx undo<CR>')
  editor:expect_file('shop/pay.py', project['shop/pay.py'])
  editor:expect_file('shop/ship.py', project['shop/ship.py'])
  editor:expect('{ vim.fn.getline(6), vim.fn.getline(9) }', {
    '        log.warning("the cart is full")',
    '        log.warn("added twice")',
  })
end)

test('a file is skipped by hand, a doubt is answered, and a changed file is named', function(editor)
  open_review(editor)
  editor:keys('/=== shop.cart<CR> /unsure:<CR>y')
  editor:expect_screen('4 to change in 3 files')
  editor:write('shop/ship.py', 'log.warn("new")\n')
  editor:keys('<CR>')
  editor:expect_notice('wrote 1 of them: shop/pay.py\nshop/ship.py: it has changed since the search')
  editor:expect_file('shop/pay.py', (project['shop/pay.py']:gsub('warn', 'warning')))
  editor:expect_file('shop/ship.py', 'log.warn("new")\n')
  editor:expect('vim.fn.getline(9)', '        log.warn("added twice")')
end)

test('undoing leaves a file that has been changed since', function(editor)
  open_review(editor)
  editor:keys('<CR>')
  editor:expect_notice('changed 3 files')
  editor:write('shop/pay.py', 'newer\n')
  editor:keys(':Tdx undo<CR>')
  editor:expect_notice('shop/pay.py: it has been changed')
  editor:expect_file('shop/ship.py', project['shop/ship.py'])
  editor:expect_file('shop/pay.py', 'newer\n')
end)

test('a suggestion is accepted by a command', function(editor)
  edit_twice(editor)
  editor:keys(':Tdx accept<CR>')
  editor:expect_lines(vim.split(changed('shop/cart.py'), '\n', { trimempty = true }))
end)

test('an option turns suggestions off', function(editor)
  edit_twice(editor, { init = 'vim.g.tdx = { suggestions = false }' })
  editor:keys(':Tdx accept<CR>')
  editor:expect_notice('no suggestion')
end)
