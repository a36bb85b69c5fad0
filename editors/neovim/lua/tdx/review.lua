-- The buffer in which a change across the project is reviewed.
local client = require('tdx.client')
local files = require('tdx.files')
local report = require('tdx.report')

local M = {}

---@class tdx.Site
---@field range lsp.Range
---@field oldText string
---@field newText string
---@field doubt? string
---@field change? table the answer that changes all like it
---@field leave? table the answer that leaves all like it alone
---@field taken? boolean

---An entry of `tdx.server.search`.
---@class tdx.File
---@field uri string
---@field name string
---@field version? integer
---@field size integer
---@field modified integer
---@field sites tdx.Site[]

---@class tdx.Review
---@field doc tdx.Document
---@field transform string
---@field answers table[]
---@field chosen table<string, boolean> what the user has said of single sites
---@field found { title: string, summary: string, files: tdx.File[], skipped: string[] }
---@field rows table<integer, { file: tdx.File, site: tdx.Site? }> what each line of the buffer is about

local KEYS = '# <Space> take or skip a place or a file, y/n change/leave all like it, <CR> apply, q quit'

---@param file tdx.File
---@param site tdx.Site
---@return string
local function key_of(file, site)
  return file.uri .. ':' .. site.range.start.line
end

---@param review tdx.Review
local function search(review)
  local argument = { transform = review.transform, answers = #review.answers > 0 and review.answers or nil }
  review.found = client.command(review.doc, 'search', argument)
  local places = {}
  for _, file in ipairs(review.found.files) do
    for _, site in ipairs(file.sites) do
      site.taken = vim.F.if_nil(review.chosen[key_of(file, site)], not site.doubt)
      local open = files.buffer_of(file)
      table.insert(places, {
        bufnr = open,
        filename = not open and vim.uri_to_fname(file.uri) or nil,
        lnum = site.range.start.line + 1,
        text = site.doubt or site.newText,
      })
    end
  end
  local title = 'tdx: ' .. review.transform
  local action = vim.fn.getqflist({ title = 0 }).title == title and 'r' or ' '
  vim.fn.setqflist({}, action, { title = title, items = places })
end

---@param review tdx.Review
---@param buf integer
local function draw(review, buf)
  local lines = { ('# %s: %s'):format(review.found.title, review.found.summary), KEYS }
  for _, skipped in ipairs(review.found.skipped) do
    table.insert(lines, '# skipped ' .. skipped)
  end
  review.rows = {}
  for _, file in ipairs(review.found.files) do
    vim.list_extend(lines, { '', '=== ' .. file.name })
    review.rows[#lines] = { file = file }
    for _, site in ipairs(file.sites) do
      local first, box = #lines + 1, site.taken and 'x' or ' '
      table.insert(
        lines,
        vim.trim(('@@ [%s] line %d @@ %s'):format(box, site.range.start.line + 1, site.doubt or ''))
      )
      for _, side in ipairs({ { '-', site.oldText }, { '+', site.newText } }) do
        for line in side[2]:gmatch('([^\r\n]+)') do
          table.insert(lines, side[1] .. line)
        end
      end
      for row = first, #lines do
        review.rows[row] = { file = file, site = site }
      end
    end
  end
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, false, lines)
  vim.bo[buf].modifiable = false
end

---@param review tdx.Review
local function toggle(review)
  local row = review.rows[vim.fn.line('.')] or report.fail('put the cursor on a place or a file')
  local sites = row.site and { row.site } or row.file.sites
  local taken = not vim.iter(sites):any(function(site)
    return site.taken
  end)
  for _, site in ipairs(sites) do
    site.taken, review.chosen[key_of(row.file, site)] = taken, taken
  end
end

---@param review tdx.Review
---@param kind 'change'|'leave'
local function answer(review, kind)
  local row = review.rows[vim.fn.line('.')]
  table.insert(
    review.answers,
    row and row.site and row.site[kind] or report.fail('put the cursor on an unsure place')
  )
  local ok, err = pcall(search, review)
  if not ok then
    table.remove(review.answers)
    error(err, 0)
  end
end

---Searches the document's project, and shows what would change.
---@param doc tdx.Document
---@param transform string
function M.open(doc, transform)
  ---@type tdx.Review
  local review = { doc = doc, transform = transform, answers = {}, chosen = {}, rows = {} } ---@diagnostic disable-line: missing-fields
  search(review)
  if #review.found.files + #review.found.skipped == 0 then
    report.say(('%s: nothing to change'):format(review.found.title))
    return
  end
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_open_win(buf, true, { split = 'below', win = -1 })
  vim.bo[buf].bufhidden, vim.bo[buf].filetype = 'wipe', 'diff'
  draw(review, buf)

  local function close()
    vim.api.nvim_buf_delete(buf, { force = true })
  end
  for keys, run in pairs({
    ['<Space>'] = function()
      toggle(review)
    end,
    y = function()
      answer(review, 'change')
    end,
    n = function()
      answer(review, 'leave')
    end,
    ['<CR>'] = function()
      close()
      files.apply(review.found.files)
    end,
    q = close,
  }) do
    vim.keymap.set('n', keys, function()
      report.guard(run)
      if vim.api.nvim_buf_is_valid(buf) then
        draw(review, buf)
      end
    end, { buffer = buf, nowait = true })
  end
end

return M
