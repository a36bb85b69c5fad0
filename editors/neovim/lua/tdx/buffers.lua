-- What happens to a buffer from attaching to detaching.
local documents = require('tdx.documents')
local options = require('tdx.options')
local project = require('tdx.project')
local suggestions = require('tdx.suggestions')
local wants = require('tdx.client').wants

local M = {}

---@param client vim.lsp.Client
---@param buf integer
---@param group integer
local function show_lenses(client, buf, group)
  if vim.lsp.codelens.enable then
    vim.lsp.codelens.enable(true, { bufnr = buf })
    return
  end
  -- Neovim 0.11 refreshes lenses only when told to, and its own function drops a refresh while one is under way.
  local function refresh()
    client:request('textDocument/codeLens', { textDocument = {} }, nil, buf)
  end
  vim.api.nvim_create_autocmd(
    { 'BufEnter', 'TextChanged', 'TextChangedI' },
    { group = group, buffer = buf, callback = refresh }
  )
  refresh()
end

---@param client vim.lsp.Client
---@param buf integer
function M.on_attach(client, buf)
  project.add(client, buf)
  local doc = documents.open(client, buf)
  local group = vim.api.nvim_create_augroup('tdx.buffer.' .. buf, {})

  vim.api.nvim_create_autocmd('LspDetach', {
    group = group,
    buffer = buf,
    callback = function(event)
      if event.data.client_id == client.id then
        documents.close(buf)
        suggestions.show(buf, {})
        vim.api.nvim_del_augroup_by_id(group)
      end
    end,
  })
  -- `:write NAME` names an unnamed buffer with no event of its own.
  vim.api.nvim_create_autocmd({ 'BufFilePost', 'BufWritePre', 'FileType', 'TermOpen' }, {
    group = group,
    buffer = buf,
    nested = true,
    callback = function()
      if documents.outdated(doc) or vim.bo[buf].buftype == 'terminal' then
        vim.lsp.buf_detach_client(buf, client.id)
        if wants(buf) then
          vim.lsp.buf_attach_client(buf, client.id)
        end
      end
    end,
  })

  vim.api.nvim_create_autocmd('BufWritePost', {
    group = group,
    buffer = buf,
    callback = function()
      documents.flush()
      client:notify('textDocument/didSave', { textDocument = { uri = doc.uri } })
    end,
  })

  local chosen = options.get()
  if doc.is_tdx and chosen.predictions then
    vim.lsp.inlay_hint.enable(true, { bufnr = buf })
  end
  if doc.is_tdx and chosen.lenses and client.server_capabilities.codeLensProvider then
    show_lenses(client, buf, group)
  end
end

return M
