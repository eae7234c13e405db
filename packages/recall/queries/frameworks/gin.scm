; when: \bgin\b|\.(GET|POST|PUT|PATCH|DELETE|Group)\(

((call_expression function: (selector_expression operand: (_) @router field: (_) @verb)
  arguments: (argument_list (_) (_) @handler) @arguments) @route
  (#match? @verb "^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$") (#set! path "0"))
; Loggers have an `Any` too, whose string is no path.
((call_expression function: (selector_expression operand: (_) @router field: (_) @verb)
  arguments: (argument_list (_) (_) @handler) @arguments) @route
  (#eq? @verb "Any") (#set! path "0") (#set! literal))
((call_expression function: (selector_expression operand: (_) @router field: (_) @_call)
  arguments: (argument_list . (_) @methods . (_) @path (_) @handler)) @route
  (#any-of? @_call "Handle" "Match") (#match? @methods "\"[A-Z]+\"|http\\.Method"))
((call_expression function: (selector_expression operand: (_) @router field: (_) @_call) arguments: (_) @arguments) @route
  (#any-of? @_call "Static" "StaticFS") (#set! path "0") (#set! shape "{}/*filepath") (#set! verb "GET HEAD"))
((call_expression function: (selector_expression operand: (_) @router field: (_) @_call) arguments: (_) @arguments) @route
  (#any-of? @_call "StaticFile" "StaticFileFS") (#set! path "0") (#set! verb "GET HEAD"))

((call_expression function: (selector_expression operand: (_) @router field: (_) @_call) arguments: (_) @arguments) @group
  (#eq? @_call "Group") (#set! prefix "0"))

; A function that takes a group is a router, and a call that hands it one mounts it.
((parameter_declaration name: (identifier) @parameter type: (_) @_type) (#match? @_type "gin\\.(RouterGroup|IRoute)"))
(call_expression function: [(identifier) (selector_expression)] @target arguments: (argument_list (_)) @arguments) @handover
