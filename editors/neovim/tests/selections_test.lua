local test = ...
local fixtures = require('fixtures')

local function open(editor, lines, init)
  fixtures.open(editor, lines, { init = fixtures.operators .. (init or '') })
end

local table_rows = { '1 | Grace Hopper | a', '2 |', '3 | Donald Knuth | b' }
local table_swapped = { '1 | Hopper, Grace | a', '2 |', '3 | Knuth, Donald | b' }

-- Each way to ask must change the same text.
local ways = {
  command = function(editor)
    editor:keys(':Tdx apply swap<CR>')
  end,
  operator = function(editor)
    editor:keys('gs')
  end,
  menu = function(editor)
    editor:keys('gra')
    editor:choose('^Apply swap')
  end,
}

local exclusive = "vim.o.selection = 'exclusive'"

local shapes = {
  { 'lines', fixtures.names, 'Vj', { 'Hopper, Grace', 'Dijkstra, Edsger', 'Barbara Liskov' } },
  {
    'characters between emoji',
    { '😀é <Émile Zolá> 😀' },
    'fÉvt>',
    { '😀é <Zolá, Émile> 😀' },
  },
  { 'characters ending in a combining mark', { '(Jean Rene\u{301})' }, 'lvt)', { '(Rene\u{301}, Jean)' } },
  { 'characters, backwards', { 'by Grace Hopper!' }, '$hvFG', { 'by Hopper, Grace!' } },
  { 'a block across a short line', table_rows, 'fG<C-v>2j11l', table_swapped },
  {
    'a block to the ends of its lines',
    { '- Edsger Dijkstra', '- Barbara Liskov', '- Tony Hoare' },
    'w<C-v>2j$',
    { '- Dijkstra, Edsger', '- Liskov, Barbara', '- Hoare, Tony' },
  },
  {
    'a block after wide characters',
    { '日本 Grace Hopper x', 'abcd Donald Knuth y' },
    'fG<C-v>j11l',
    { '日本 Hopper, Grace x', 'abcd Knuth, Donald y' },
  },
  { 'exclusive characters', { '(Grace Hopper)' }, 'lv12l', { '(Hopper, Grace)' }, exclusive },
  { 'an exclusive block', table_rows, 'fG<C-v>2j12l', table_swapped, exclusive },
}

for _, shape in ipairs(shapes) do
  local title, before, keys, after, init = unpack(shape)
  for way, ask in vim.spairs(ways) do
    test(('%s, by %s, undone in one step'):format(title, way), function(editor)
      open(editor, before, init)
      editor:keys(keys)
      ask(editor)
      editor:expect_lines(after)
      editor:keys('u')
      editor:expect_lines(before)
    end)
  end
end

test('line numbers mean whole lines, even those of the last block', function(editor)
  open(editor)
  editor:keys('<C-v>2jl<Esc>:1,3Tdx apply swap<CR>')
  editor:expect_lines(fixtures.swapped)
end)

test('a command mapped with <Cmd> takes the live selection', function(editor)
  open(editor, table_rows, "vim.keymap.set('x', 'S', '<Cmd>Tdx apply swap<CR>')")
  editor:keys('fG<C-v>2j11lS')
  editor:expect_lines(table_swapped)
end)

test('CRLF, indentation and a missing last newline survive', function(editor)
  open(editor, '\tGrace Hopper\r\n\r\n  Barbara Liskov', 'vim.o.fixendofline = false')
  editor:keys(':%Tdx apply swap<CR>:write<CR>')
  editor:expect_file('text.txt', '\tHopper, Grace\r\n\r\n  Liskov, Barbara')
end)

test('stray carriage returns shift no line', function(editor)
  open(editor, 'one\rtwo\nGrace Hopper\r\nBarbara Liskov\nTony Hoare\n')
  editor:keys(':2,3Tdx apply swap<CR>:write<CR>')
  editor:expect_file('text.txt', 'one\rtwo\nHopper, Grace\r\nLiskov, Barbara\nTony Hoare\n')
end)

test('a line with bytes that are not UTF-8 is left alone', function(editor)
  open(editor, 'Grace Hopper\nKurt G\246del\nTony Hoare\n')
  editor:keys(':edit ++enc=utf-8 ++bad=keep<CR>:%Tdx! apply swap<CR>:write<CR>')
  editor:expect_file('text.txt', 'Hopper, Grace\nKurt G\246del\nHoare, Tony\n')
end)

test('a dot repeats the chosen transform on the next motion', function(editor)
  editor:write('more.tdx', fixtures.quote)
  open(editor, { 'Grace Hopper', 'Tony Hoare', '', 'Barbara Liskov', '', 'Donald Knuth' })
  editor:keys('gsip')
  editor:choose('^swap')
  editor:expect('vim.fn.getline(2)', 'Hoare, Tony')
  editor:keys('4G.')
  editor:expect('vim.fn.getline(4)', 'Liskov, Barbara')
  editor:keys('gt<Esc>')
  editor:expect('vim.fn.mode(1)', 'n')
  editor:keys('G.')
  editor:expect_lines({ 'Hopper, Grace', 'Hoare, Tony', '', 'Liskov, Barbara', '', 'Knuth, Donald' })
  editor:keys('u')
  editor:expect_lines({ 'Hopper, Grace', 'Hoare, Tony', '', 'Liskov, Barbara', '', 'Donald Knuth' })
end)

test('a dot repeats a block, down to a short line', function(editor)
  open(editor, { '| Grace Hopper |', '| Donald Knuth |', '| Niklas Wirth |', '' })
  editor:keys('w<C-v>j11lgs')
  editor:expect('vim.fn.getline(2)', '| Knuth, Donald |')
  editor:keys('3G0w.')
  editor:expect_lines({ '| Hopper, Grace |', '| Knuth, Donald |', '| Wirth, Niklas |', '' })
end)

test('an operator for a named transform takes a text object', function(editor)
  open(
    editor,
    { 'f("Grace Hopper", "Tony Hoare", "")' },
    [[vim.keymap.set('n', 'gw', function()
      return require('tdx').operator('apply', { transform = 'swap' })
    end, { expr = true })]]
  )
  editor:keys('fGgwi"fT.')
  editor:expect_lines({ 'f("Hopper, Grace", "Hoare, Tony", "")' })
  editor:keys('$hh.')
  editor:expect_notice('no text is selected')
  editor:expect_lines({ 'f("Hopper, Grace", "Hoare, Tony", "")' })
end)
