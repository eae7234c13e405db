; FastAPI and Flask. `@mock.patch("a.b")` has the shape of a route, but its string is no path.
; when: @[\w.]+\.(get|post|put|patch|delete|head|options|websocket|\w*route)\(|Router\(|Blueprint\(|include_router|add_api_route|\.mount\(|register_blueprint|add_url_rule|add_resource|add_namespace|\b(Api|[nN]amespace)\(|MethodView|Resource\)

((decorator (call function: (attribute object: (_) @router attribute: (_) @verb) arguments: (_) @arguments)) @route
  (#match? @verb "^(get|post|put|patch|delete|head|options|websocket)$") (#not-match? @router "mock")
  (#set! path "0 path rule") (#set! literal))
((decorated_definition
  (decorator (call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments)) @route
  definition: (function_definition))
  (#any-of? @_call "route" "api_route")
  (#set! path "0 path rule") (#set! methods "methods") (#set! verb "GET") (#set! literal))
((call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments) @route
  (#any-of? @_call "add_api_route" "add_url_rule") (#not-match? @arguments "as_view")
  (#set! path "0 path rule") (#set! methods "methods") (#set! verb "GET") (#set! handler "view_func 1 endpoint"))

((assignment left: (_) @target right: (call function: (_) @_call arguments: (_) @arguments)) @mount
  (#match? @_call "(Router|Blueprint)$") (#set! role "own") (#set! prefix "prefix url_prefix"))
((call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "include_router") (#set! target "0 router") (#set! prefix "prefix"))
((call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "mount") (#set! target "1 app") (#set! prefix "0 path"))
((call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "register_blueprint") (#set! role "replaces") (#set! target "0") (#set! prefix "url_prefix"))

; Flask's class-based views have a method for each verb, and get their path where they are added.
((class_definition superclasses: (_) @_bases body: (block [
  (function_definition name: (_) @verb) @route (decorated_definition (function_definition name: (_) @verb) @route)]))
  (#match? @_bases "(MethodView|Resource)\\b") (#match? @verb "^(get|post|put|patch|delete)$") (#set! roots "^$"))
((call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "add_url_rule") (#match? @arguments "as_view") (#set! target "view_func 2") (#set! prefix "0 rule"))
((call function: (attribute object: (_) @router attribute: (_) @_call)
  arguments: (argument_list . (_) @target (string) @prefix)) @mount
  (#eq? @_call "add_resource"))

; Flask-RESTful and Flask-RESTX: a class is under a namespace, that under an API, and that under a blueprint.
((decorated_definition
  (decorator (call function: (attribute object: (_) @router attribute: (_) @_call)
    arguments: (argument_list (string) @prefix))) @mount
  definition: (class_definition name: (_) @target))
  (#eq? @_call "route"))
((assignment left: (_) @target right: (call function: (_) @_call arguments: (_) @arguments)) @mount
  (#eq? @_call "Namespace") (#set! role "own") (#set! prefix "path 0"))
((assignment left: (_) @target
  right: (call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments)) @mount
  (#eq? @_call "namespace") (#set! prefix "path 0"))
((call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "add_namespace") (#set! role "replaces") (#set! target "0 ns") (#set! prefix "1 path"))
((assignment left: (_) @target
  right: (call function: (_) @_call arguments: (argument_list . (identifier) @router))) @mount
  (#match? @_call "\\bApi$"))
((assignment left: (_) @target right: (call function: (_) @_call arguments: (_) @arguments)) @mount
  (#match? @_call "\\bApi$") (#set! role "own") (#set! prefix "prefix"))
((call function: (attribute object: (_) @target attribute: (_) @_call) arguments: (argument_list . (identifier) @router)) @mount
  (#eq? @_call "init_app") (#match? @target "api"))
