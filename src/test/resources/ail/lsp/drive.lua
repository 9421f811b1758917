-- Uses the language server as a person would, and prints what Neovim makes of each answer.

local function say(text)
  io.stdout:write(text, "\n")
end

local function wait(what, condition)
  assert(vim.wait(60000, condition, 20), "timed out waiting for " .. what)
end

local function line(number)
  return vim.api.nvim_buf_get_lines(0, number, number + 1, true)[1]
end

local function ask(method, params)
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)))
  return assert(answer.result, vim.inspect(answer))
end

local function ask_at(word, method)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(word) > 0, word)
  return ask(method, vim.lsp.util.make_position_params(0, "utf-16"))
end

local function jump(word)
  local show = vim.lsp.util.show_document or vim.lsp.util.jump_to_location
  show(ask_at(word, "definition")[1], "utf-16")
  return vim.fn.expand("%:t")
end

local function drive()
  local main = vim.api.nvim_get_current_buf()
  local document = vim.lsp.util.make_text_document_params()
  wait("diagnostics", function() return #vim.diagnostic.get(main) > 0 end)
  local found = vim.diagnostic.get(main)[1]
  local code = found.code or found.user_data.lsp.code
  say(("diagnostics: %s at `%s`"):format(code, line(found.lnum):sub(found.col + 1)))
  say("hover: " .. vim.split(ask_at("take", "hover").contents.value, "\n")[2])

  local file = jump("take")
  say(("definition: %s at `%s`"):format(file, vim.fn.getline("."):sub(vim.fn.col("."))))
  vim.api.nvim_set_current_buf(main)

  vim.api.nvim_buf_set_text(0, found.lnum, found.col, found.lnum, found.end_col, { '"😀"' })
  vim.api.nvim_buf_set_text(0, found.lnum, found.col - 11, found.lnum, found.col - 10, { "" })
  wait("no diagnostics", function() return #vim.diagnostic.get(main) == 0 end)
  say("after the edit: " .. #vim.diagnostic.get(main) .. " diagnostics")

  local all = { start = { line = 0, character = 0 }, ["end"] = { line = 6, character = 0 } }
  local hint = ask("inlayHint", { textDocument = document, range = all })[1]
  local text = line(hint.position.line)
  local column = vim.str_byteindex(text, hint.position.character, true)
  say(("hint: %s before `%s`"):format(hint.label, text:sub(column + 1)))

  vim.api.nvim_buf_set_lines(0, 4, 4, true, { '    println("😀"); text.tr ' })
  for _, item in ipairs(ask_at([[\.tr\zs]], "completion")) do
    if item.label == "trim" then say("completion: " .. item.label) end
  end
  vim.api.nvim_buf_set_lines(0, 4, 5, true, {})

  local options = { tabSize = 4, insertSpaces = true }
  local edits = ask("formatting", { textDocument = document, options = options })
  vim.lsp.util.apply_text_edits(edits, main, "utf-16")
  say("formatted: " .. line(vim.api.nvim_buf_line_count(0) - 2))

  file = jump("Str")
  say("library: " .. file .. (vim.bo.readonly and ", read-only" or ", writable"))

  local status
  local client = (vim.lsp.get_clients or vim.lsp.get_active_clients)()[1]
  if client._on_exit_cbs then
    table.insert(client._on_exit_cbs, function(exit_code) status = exit_code end)
  else
    client.config.on_exit = function(exit_code) status = exit_code end
  end
  vim.lsp.stop_client(client.id)
  wait("the exit", function() return status ~= nil end)
  say("exit status: " .. status)
end

local succeeded, failure = pcall(drive)
if not succeeded then say(failure) end
vim.cmd("qall!")
