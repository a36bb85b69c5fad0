if exists('b:current_syntax')
  finish
endif
let b:current_syntax = 'tdx'

" Where several items match at one column the last wins, so these stand in reverse order of priority.
syntax match tdxArrow /=>/
syntax match tdxHeader /^\s*\[[^][]\+\]\s*$/
syntax match tdxUnknown /^\s*#!.*/
syntax match tdxDirective /^\s*#!\%(delete\|passed\)\s*$/
syntax match tdxDirective /^\s*#!only\ze\s/ nextgroup=tdxExpression
syntax match tdxExpression /.*/ contained
syntax match tdxComment /^\s*#\%( .*\)\=$/ contains=@Spell
syntax match tdxRaw /^[<>]\%( .*\)\=$/ contains=tdxMarker
syntax match tdxMarker /^[<>]/ contained

highlight default link tdxArrow Operator
highlight default link tdxMarker Operator
highlight default link tdxHeader Title
highlight default link tdxUnknown Error
highlight default link tdxDirective Special
highlight default link tdxExpression String
highlight default link @lsp.type.macro.tdx tdxDirective
highlight default link tdxComment Comment
highlight default link tdxPrediction Comment

" The server colours each piece of an example with one of these. Many themes draw them all alike,
" but every theme tells the diagnostic colours apart.
highlight default link @lsp.type.function.tdx DiagnosticWarn
highlight default link @lsp.type.type.tdx DiagnosticInfo
highlight default link @lsp.type.keyword.tdx DiagnosticError
highlight default link @lsp.type.number.tdx DiagnosticHint
highlight default link @lsp.type.variable.tdx Statement
highlight default link @lsp.type.regexp.tdx Underlined
