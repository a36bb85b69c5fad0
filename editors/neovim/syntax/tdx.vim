if exists('b:current_syntax')
  finish
endif
let b:current_syntax = 'tdx'

" Where several items match at one column the last wins, so these stand in reverse order of priority.
syntax match tdxArrow /=>/
syntax match tdxHeader /^\s*\[[^][]\+\]\s*$/
syntax match tdxDirective /^\s*#!.*/
syntax match tdxComment /^\s*#\%( .*\)\=$/ contains=@Spell
syntax match tdxRaw /^[<>]\%( .*\)\=$/ contains=tdxMarker
syntax match tdxMarker /^[<>]/ contained

highlight default link tdxArrow Operator
highlight default link tdxMarker Operator
highlight default link tdxHeader Title
highlight default link tdxDirective Error
highlight default link tdxComment Comment
