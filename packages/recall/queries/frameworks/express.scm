; Express and Hono. `axios.get("/a", config)` has the shape of a route, so the receiver must be a router.
; when: \.(get|post|put|patch|delete|head|options|all|on)(<.*>)?\(\s*["'`/[(\w]|\.(use|route|openapi)\(|createRoute\(
; routers: ^(express|Router|\w*Hono)$|(^|[._])(app|router)$|[a-z](App|Router)$

((call_expression
  function: (member_expression object: (_) @router property: (_) @verb)
  arguments: (arguments (_)
    [(identifier) (member_expression) (call_expression) (arrow_function) (function_expression) (array) (spread_element)
     (await_expression) (parenthesized_expression)] @handler) @arguments) @route
  (#match? @verb "^(get|post|put|patch|delete|head|options|all)$")
  (#not-match? @router "\\.route\\([^,()]*\\)")
  (#set! path "0") (#set! literal))

; With no path, Hono takes that of the call before, or else the root.
((call_expression function: (member_expression object: (identifier) @router property: (_) @verb)
  arguments: (arguments . [(arrow_function) (function_expression)])) @route
  (#match? @verb "^(get|post|put|patch|delete|all)$"))
((call_expression
  function: (member_expression
    object: (call_expression function: (member_expression property: (_) @_before) arguments: (arguments . (string) @path (_))) @router
    property: (_) @verb)
  arguments: (arguments . [(arrow_function) (function_expression) (identifier)] @handler)) @route
  (#match? @_before "^(get|post|put|patch|delete)$") (#match? @verb "^(get|post|put|patch|delete)$") (#set! literal))

; router.route("/a").get(show)
((call_expression function: (member_expression object: (_) @router property: (_) @_call)
  arguments: (arguments . (_) @prefix .)) @group
  (#any-of? @_call "route" "basePath"))
((call_expression
  function: (member_expression object: (_) @router property: (_) @verb) arguments: (arguments (_) @handler)) @route
  (#match? @verb "^(get|post|put|patch|delete|head|options|all)$")
  (#match? @router "\\.route\\([^,()]*\\)"))

; app.on(["PUT", "PATCH"], "/a", update)
((call_expression function: (member_expression object: (_) @router property: (_) @_call)
  arguments: (arguments . (_) @methods . (_) (_) @handler) @arguments) @route
  (#eq? @_call "on") (#set! path "1") (#set! literal))

((call_expression function: (member_expression object: (_) @router property: (_) @_call)
  arguments: (arguments [(identifier) (member_expression) (call_expression)] @target) @arguments) @mount
  (#any-of? @_call "use" "route") (#set! prefix "0") (#set! literal))

; Hono's OpenAPI routes are declared first, and served once they are given to an app.
((call_expression function: (identifier) @_call arguments: (_) @arguments) @route
  (#eq? @_call "createRoute") (#match? @arguments "\\bmethod\\b")
  (#set! path "path") (#set! methods "method") (#set! roots "(^|[._])(app|router)$|[a-z](App|Router)$"))
((call_expression function: (member_expression object: (_) @router property: (_) @_call)
  arguments: (arguments . (call_expression))) @group
  (#eq? @_call "openapi"))
((call_expression function: (member_expression object: (_) @router property: (_) @_call)
  arguments: (arguments . [(identifier) (member_expression)] @target)) @mount
  (#eq? @_call "openapi"))
