local documents = require('tdx.documents')
local position = require('tdx.position')
local report = require('tdx.report')
local suggestions = require('tdx.suggestions')

local M = {}

---Shows diagnostics by way of the documents module, since Neovim's handler cannot find an unnamed buffer.
---@param err? lsp.ResponseError
---@param params lsp.PublishDiagnosticsParams
---@param context lsp.HandlerContext
function M.on_publish(err, params, context)
  local doc = documents.find(params.uri)
  if doc then
    suggestions.show(doc.buf, params.diagnostics)
  end
  if not vim.startswith(params.uri, 'untitled:') then
    vim.lsp.handlers[context.method](err, params, context)
    return
  end
  if not doc then
    return
  end
  local converted = {} ---@type vim.Diagnostic.Set[]
  for i, diagnostic in ipairs(params.diagnostics) do
    local lnum, col = position.to_byte(doc.buf, diagnostic.range.start)
    local end_lnum, end_col = position.to_byte(doc.buf, diagnostic.range['end'])
    converted[i] = {
      lnum = lnum,
      col = col,
      end_lnum = end_lnum,
      end_col = end_col,
      severity = diagnostic.severity,
      message = diagnostic.message,
      source = diagnostic.source,
      code = diagnostic.code,
      user_data = { lsp = diagnostic },
    }
  end
  vim.diagnostic.set(vim.lsp.diagnostic.get_namespace(context.client_id), doc.buf, converted)
end

---Puts the lines in doubt in a new quickfix list: samples if the cursor is in a tdx file, and otherwise text.
function M.to_quickfix()
  local in_tdx_file = vim.bo.filetype == 'tdx'
  local doubts = vim.tbl_filter(function(diagnostic)
    local in_doubt = diagnostic.source == 'tdx'
      and (diagnostic.code == 'unsure' or diagnostic.code == 'unmatched')
    return in_doubt and (vim.bo[diagnostic.bufnr].filetype == 'tdx') == in_tdx_file
  end, vim.diagnostic.get())
  if #doubts == 0 then
    return report.say('no lines are in doubt')
  end
  vim.fn.setqflist({}, ' ', { title = 'tdx: lines in doubt', items = vim.diagnostic.toqflist(doubts) })
  vim.cmd('botright copen')
end

return M
