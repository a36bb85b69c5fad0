-- Keeps the server's copy of each buffer. Neovim's own synchronisation is not used: it gives all unnamed
-- buffers one URI, starts every buffer at a version that it never checks, and shares its delay with other servers.
local M = {}

---@class tdx.Document
---@field client vim.lsp.Client
---@field buf integer
---@field uri string
---@field is_tdx boolean
---@field version integer
---@field changes lsp.TextDocumentContentChangeEvent[] those not yet sent

---@type table<integer, tdx.Document>
local open = {}

-- Versions never repeat, so an edit made for a buffer that has since been reloaded is seen to be stale.
local last_version = 0

---@return integer
local function next_version()
  last_version = last_version + 1
  return last_version
end

---@param buf integer
---@return string
local function uri_of(buf)
  return vim.api.nvim_buf_get_name(buf) == '' and 'untitled:buffer-' .. buf or vim.uri_from_bufnr(buf)
end

---@param buf integer
---@param first integer
---@param last integer
---@return string
local function text_of(buf, first, last)
  local lines = vim.api.nvim_buf_get_lines(buf, first, last, false)
  table.insert(lines, '')
  -- LSP takes a lone CR for a line break, and Neovim does not. The server leaves a line with U+FFFD alone.
  return (table.concat(lines, '\n'):gsub('\r\n?', { ['\r'] = '\u{FFFD}' }))
end

---@param doc tdx.Document
local function send_open(doc)
  doc.changes, doc.version = {}, next_version()
  doc.client:notify('textDocument/didOpen', {
    textDocument = {
      uri = doc.uri,
      languageId = vim.bo[doc.buf].filetype,
      version = doc.version,
      text = text_of(doc.buf, 0, -1),
    },
  })
end

---@param doc tdx.Document
local function send_close(doc)
  doc.client:notify('textDocument/didClose', { textDocument = { uri = doc.uri } })
end

---Sends the changes made so far.
function M.flush()
  for _, doc in pairs(open) do
    if #doc.changes > 0 then
      local changes = doc.changes
      doc.changes, doc.version = {}, next_version()
      doc.client:notify('textDocument/didChange', {
        textDocument = { uri = doc.uri, version = doc.version },
        contentChanges = changes,
      })
    end
  end
end

---@param doc tdx.Document
---@param change lsp.TextDocumentContentChangeEvent
local function queue(doc, change)
  if #doc.changes == 0 then
    vim.schedule(M.flush)
  end
  table.insert(doc.changes, change)
end

---@param doc tdx.Document
local function watch(doc)
  local buf = doc.buf
  vim.api.nvim_buf_attach(buf, false, {
    on_lines = function(_, _, _, first, last, new_last)
      if open[buf] ~= doc then
        return true
      end
      -- Neovim does not report the empty line that stays when all are deleted, or that undo replaces.
      if vim.api.nvim_buf_line_count(buf) <= math.max(new_last - first, 1) then
        queue(doc, { text = text_of(buf, 0, -1) })
      else
        local range = { start = { line = first, character = 0 }, ['end'] = { line = last, character = 0 } }
        queue(doc, { range = range, text = text_of(buf, first, new_last) })
      end
    end,
    on_reload = function()
      if open[buf] == doc then
        send_close(doc)
        send_open(doc)
      end
    end,
  })
end

---@param buf integer
function M.close(buf)
  local doc = open[buf]
  open[buf] = nil
  if doc then
    send_close(doc)
  end
end

---Opens the buffer in the server, if it is not open.
---@param client vim.lsp.Client
---@param buf integer
---@return tdx.Document
function M.open(client, buf)
  if open[buf] and open[buf].client == client then
    return open[buf]
  end
  ---@type tdx.Document
  local doc = {
    client = client,
    buf = buf,
    uri = uri_of(buf),
    is_tdx = vim.bo[buf].filetype == 'tdx',
    version = 0,
    changes = {},
  }
  open[buf] = doc
  send_open(doc)
  watch(doc)
  return doc
end

---Returns the buffer's document, up to date, if it is open.
---@param buf integer
---@return tdx.Document?
function M.get(buf)
  M.flush()
  return open[buf]
end

---@param uri string
---@return tdx.Document?
function M.find(uri)
  M.flush()
  return vim.iter(vim.tbl_values(open)):find(function(doc)
    return doc.uri == uri
  end)
end

---Reports whether the buffer has been renamed, or has become or ceased to be a tdx file, since it was opened.
---@param doc tdx.Document
---@return boolean
function M.outdated(doc)
  return doc.uri ~= uri_of(doc.buf) or doc.is_tdx ~= (vim.bo[doc.buf].filetype == 'tdx')
end

return M
