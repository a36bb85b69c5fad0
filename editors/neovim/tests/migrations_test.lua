-- Repeated edits in source files; see editors/migrations.
local test = ...
local Editor = require('editor')

local folder = vim.fs.dirname(Editor.plugin) .. '/migrations/'

---Returns a file's lines before and after its migration.
---@param file string
---@return string[] before
---@return string[] after
local function texts(file)
  local before, after = {}, {}
  for _, name in ipairs(vim.fn.readfile(folder .. 'names.txt')) do
    for _, line in ipairs(vim.fn.readfile(folder .. file .. '.diff')) do
      local sign, text = line:sub(1, 1), line:sub(2):gsub('NAME', name)
      if sign ~= '+' then
        table.insert(before, text)
      end
      if sign ~= '-' then
        table.insert(after, text)
      end
    end
  end
  return before, after
end

-- `by_hand` edits the first place; `select` and `output` teach the same in a draft.
local migrations = {
  {
    file = 'rename.go',
    by_hand = '/errors.New<CR>c3efmt.Errorf<Esc>',
    pattern = 'errors.New → fmt.Errorf',
    answers = { '^Change', '^Change' },
    select = '4G:Tdx teach<CR>',
    output = 'return nil, fmt.Errorf("no such account")',
  },
  {
    file = 'call.py',
    by_hand = '6G^Cassert account.total == 30<Esc>',
    pattern = 'self.assertEqual($1, $2) → assert $1 == $2',
    answers = { '^Change' },
    select = '6G:Tdx teach<CR>',
    output = 'assert account.total == 30',
  },
  {
    file = 'lines.js',
    by_hand = '3Gflcwon<Esc>jddp',
    pattern = 'bus.on(',
    select = ':3,6Tdx! teach<CR>',
    output = '<Esc>3k0flcwon<Esc>jddp',
  },
  {
    file = 'delete.ts',
    by_hand = '3Gdd',
    answers = { '^Delete' },
    pattern = 'delete console.log(',
    select = ':3Tdx! teach<CR>',
    output = '<Esc>cc#!delete',
  },
  {
    file = 'insert.c',
    by_hand = '6Goassert(shop->open > 0);<Esc>',
    pattern = 'assert(shop->open > 0);',
    answers = { '^Change' },
    draft_answers = { '^Leave' },
    select = ':6,7Tdx! teach<CR>',
    output = '<Esc>O>     assert(shop->open > 0);',
  },
  {
    file = 'join.java',
    by_hand = '4GJ',
    pattern = 'Objects.requireNonNull($1, ',
    select = ':4,5Tdx! teach<CR>',
    output = '<Esc>ddkA "no account");',
  },
}

---Gives the answers, each to the first line in doubt. The file must then be right, with no mark.
---@param answers string[]?
---@param after string[]
local function settle(editor, answers, after)
  for _, answer in ipairs(answers or {}) do
    editor:expect('#vim.diagnostic.get(0) > 0', true)
    local doubts = editor:get('#vim.diagnostic.get(0)')
    editor:keys('gg]dgra')
    editor:choose(answer)
    editor:expect('#vim.diagnostic.get(0) < ' .. doubts, true)
  end
  editor:expect_lines(after)
  editor:expect('#vim.diagnostic.get(0)', 0)
end

for _, migration in ipairs(migrations) do
  local file = migration.file
  local before, after = texts(file)

  for how, range in pairs({ ['the whole file'] = '%', ['a bare cursor'] = '' }) do
    test(('%s with %s, and then saved'):format(file, how), function(editor)
      editor:write(file, before)
      editor:write('other-' .. file, before)
      editor:start(file)
      editor:keys(migration.by_hand .. ':' .. range .. 'Tdx repeat<CR>')
      editor:expect_notice('Repeat last edit: ')
      settle(editor, migration.answers, after)
      editor:keys(':Tdx explain @repeat<CR>')
      editor:expect_float(migration.pattern)

      editor:keys(':Tdx save kept<CR>')
      editor:expect('vim.bo.filetype', 'tdx')
      editor:edit('other-' .. file)
      editor:keys(':%Tdx apply kept<CR>')
      editor:expect_lines(after)
      editor:expect('#vim.diagnostic.get(0)', 0)
    end)
  end

  test(file .. ' taught in a draft', function(editor)
    editor:write(file, before)
    editor:start(file)
    editor:keys(migration.select)
    editor:expect('{ vim.bo.filetype, vim.fn.mode() }', { 'tdx', 'i' })
    editor:keys(migration.output .. '<Esc>gra')
    editor:choose('^Apply draft to all of')
    editor:expect('vim.fn.bufname()', file)
    settle(editor, migration.draft_answers, after)
  end)
end

test('a whole source file is taught by one line of its draft', function(editor)
  local before, after = texts('call.py')
  editor:write('call.py', before)
  editor:start('call.py')
  editor:keys(':%Tdx teach<CR>')
  editor:expect('{ vim.bo.filetype, vim.fn.mode() }', { 'tdx', 'i' })
  editor:keys('<Esc>/assertEqual<CR>A assert account.total == 30<Esc>:Tdx finish<CR>')
  editor:expect('vim.fn.bufname()', 'call.py')
  settle(editor, { '^Change' }, after)
end)
