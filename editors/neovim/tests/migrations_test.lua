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
    select = '4G:Tdx teach<CR>',
    output = 'return nil, fmt.Errorf("no such account")',
  },
  {
    file = 'call.py',
    by_hand = '6G^Cassert account.total == 30<Esc>',
    pattern = 'self.assertEqual($1, $2) → assert $1 == $2',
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
    pattern = 'delete console.log(',
    select = ':3Tdx! teach<CR>',
    output = '<Esc>cc#!delete',
  },
  {
    file = 'insert.c',
    by_hand = '6Goassert(shop->open > 0);<Esc>',
    pattern = 'assert(shop->open > 0);',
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

---Answers the first line in doubt, twice at most. The file must then be right, with no mark.
---@param after string[]
local function settle(editor, after)
  editor:expect_notice(' changed')
  local doubts = editor:get("tonumber(notices[#notices]:match('(%d+) unsure') or 0)")
  for _ = 1, 2 do
    if doubts == 0 then
      break
    end
    editor:expect('#vim.diagnostic.get(0)', doubts)
    local is_right = vim.deep_equal(editor:get("vim.fn.getline(1, '$')"), after)
    editor:keys('gg]dgra')
    editor:choose(is_right and '^Leave' or '^[CD]')
    editor:expect('#vim.diagnostic.get(0) ~= ' .. doubts, true)
    doubts = editor:get('#vim.diagnostic.get(0)')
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
      settle(editor, after)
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
    settle(editor, after)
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
  settle(editor, after)
end)
