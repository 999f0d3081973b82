-- :checkhealth sciedit

local health = vim.health

local function check_command(command)
  if type(command) ~= "table" then
    return health.info("The server is started by a function of your own")
  end
  if vim.fn.executable(command[1]) == 0 then
    local advice = 'Install it, or give its path: vim.lsp.config("sciedit", { cmd = { "/path/to/sciedit", "serve" } })'
    return health.error(("`%s` was not found"):format(command[1]), advice)
  end
  local program = vim.iter(command):take(math.max(vim.fn.index(command, "serve"), 1)):totable()
  local result = vim.system(vim.list_extend(program, { "--version" }), { text = true }):wait(30000)
  if result.code ~= 0 then
    return health.error(("`%s` does not run: %s"):format(command[1], vim.trim(result.stderr or "")))
  end
  health.ok(("%s (%s)"):format(vim.trim(result.stdout), vim.fn.exepath(command[1])))
end

local function check_server(config)
  local client = vim.lsp.get_clients({ name = "sciedit" })[1]
  if client then
    health.ok(("The server is running; buffers attached: %d"):format(vim.tbl_count(client.attached_buffers)))
  elseif vim.lsp.is_enabled and not vim.lsp.is_enabled("sciedit") then
    health.warn("sciedit is not enabled", 'Add vim.lsp.enable("sciedit") to init.lua')
  else
    health.info("The server starts with the first buffer of type " .. table.concat(config.filetypes or {}, ", "))
  end
end

return {
  check = function()
    health.start("sciedit")
    if vim.fn.has("nvim-0.11") == 0 then
      return health.error("Neovim 0.11 or later is needed")
    end
    local config = vim.lsp.config.sciedit
    check_command(config.cmd)
    check_server(config)
  end,
}
