local adapter = require('tdx.adapter')
local client = require('tdx.client')

local static = { dynamicRegistration = false }

---@type vim.lsp.Config
return {
  cmd = { require('tdx.options').program(), 'lsp' },
  root_dir = function(buf, on_dir)
    if client.wants(buf) then
      on_dir(require('tdx.project').of(buf))
    end
  end,
  -- One server for all projects, so that it sees every open tdx file.
  reuse_client = function(running)
    return running.name == 'tdx' and not running:is_stopped()
  end,
  -- Completion plugins see only static capabilities; the adapter confines these to tdx buffers.
  capabilities = {
    textDocument = { completion = static, formatting = static, hover = static, inlayHint = static },
    workspace = { workspaceEdit = { documentChanges = true } },
  },
  init_options = { savesExamples = true, suggestions = require('tdx.options').get().suggestions },
  handlers = adapter.handlers,
  on_init = adapter.install,
}
