-- A filter for pandoc and Quarto that draws each code block marked bookfig.
-- BOOKFIG names the program, if it is not on the path, and BOOKFIG_FLAGS has more flags, such as --strict.

local function arguments()
  local list = pandoc.List{'embed', '-', '--pandoc', FORMAT}
  for _, file in ipairs(quarto and {quarto.doc.input_file} or PANDOC_STATE.input_files) do
    list:extend{'--source', file}
  end
  if quarto then
    list:insert('--quarto')
  end
  -- Pictures need files of their own unless pandoc itself makes the PDF.
  if not (PANDOC_STATE.output_file or ''):match('%.pdf$') then
    list:extend{'--pictures', '_bookfig'}
  end
  for flag in (os.getenv('BOOKFIG_FLAGS') or ''):gmatch('%S+') do
    list:insert(flag)
  end
  return list
end

local failures = 0

-- Pandoc keeps the braces of a fence such as {bookfig}, which is how Quarto and MyST write a language.
local function isOurs(class)
  return class:lower() == 'bookfig' or class:lower() == '{bookfig}'
end

local function draw(block)
  if not block.classes:find_if(isOurs) then
    return nil
  end
  local id = block.identifier == '' and '' or ' #' .. block.identifier
  local fence = ('~'):rep(80)
  local text = fence .. '{.bookfig' .. id .. '}\n' .. block.text .. '\n' .. fence .. '\n'
  local done, result = pcall(pandoc.pipe, os.getenv('BOOKFIG') or 'bookfig', arguments(), text)
  if done then
    return pandoc.read(result, 'markdown').blocks
  end
  failures = failures + 1
  -- With an exit status, bookfig ran and has said what is wrong.
  if not result.error_code then
    io.stderr:write('cannot run bookfig; install it, or set BOOKFIG to its path: ', tostring(result), '\n')
    os.exit(1)
  end
end

-- Stopping only at the end shows every block's errors in one run.
local function stopOnFailure()
  if failures > 0 then
    os.exit(1)
  end
end

return {{CodeBlock = draw, Pandoc = stopOnFailure}}
