local M = {}

---Starts an operator. Return the result from an `expr` mapping in Normal or Visual mode.
---@param verb 'apply'|'repeat'|'teach'
---@param opts? tdx.OperatorOptions
---@return string keys
function M.operator(verb, opts)
  return require('tdx.operator').start(verb, opts or {})
end

---Sets `vim.g.tdx`, for plugin managers that call this. The plugin works without it.
---@param opts? tdx.Options
function M.setup(opts)
  vim.g.tdx = opts
end

return M
