; A list of patterns is a router, which is served if it is `urlpatterns` or is included there.
; when: \burlpatterns\b|\b(re_path|path)\(\s*[rf]?["'][^\n]*,|View[sS]et\b|Mixin\b|rest_framework[\w. ]*routers

((call function: (_) @_call
  arguments: (argument_list (_) [(identifier) (attribute) (call) (lambda) (subscript)] @handler) @arguments) @route
  (#match? @_call "^(urls\\.)?(path|re_path|url)$") (#not-match? @handler "^include\\(|(?<!site)\\.urls$")
  (#set! path "0 route") (#set! verb "ALL"))
((call function: (_) @_call arguments: (argument_list (keyword_argument name: (_) @_key value: (_) @handler)) @arguments) @route
  (#match? @_call "^(urls\\.)?(path|re_path|url)$") (#eq? @_key "view") (#not-match? @handler "^include\\(")
  (#set! path "0 route") (#set! verb "ALL"))

((call function: (attribute object: (_) @router attribute: (_) @_call)) @group
  (#any-of? @_call "append" "extend") (#match? @router "urls$|patterns$"))
((call function: (_) @_call arguments: (argument_list (call function: (_) @_include)) @arguments) @group
  (#match? @_call "^(urls\\.)?(path|re_path|url)$") (#match? @_include "include$") (#set! prefix "0 route"))
((call function: (_) @_call arguments: (argument_list . [
  (string) @target (identifier) @target (attribute) @target
  (tuple . [(string) (identifier) (attribute)] @target)])) @mount
  (#match? @_call "^(urls\\.)?include$"))

; urlpatterns = [*more] + router.urls
([(assignment left: (_) @router right: [(identifier) (attribute)] @target)
  (augmented_assignment left: (_) @router right: [(identifier) (attribute)] @target)
  (assignment left: (_) @router right: (binary_operator [(identifier) (attribute)] @target))
  (assignment left: (_) @router right: (list (list_splat (_) @target)))] @mount
  (#match? @router "urls$|patterns$"))

; Django REST framework: what a view set serves follows from its bases, its methods and its actions.
((call function: (attribute object: (_) @router attribute: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "register") (#match? @router "[rR]outer") (#set! prefix "0 prefix") (#set! target "1 viewset"))
((assignment left: (_) @target right: (call arguments: (_) @_options)) @mount
  (#match? @_options "trailing_slash\\s*=\\s*False") (#set! role "slashless"))
((class_definition name: (_) @router superclasses: (argument_list [(identifier) (attribute)] @target)) @mount)

((class_definition name: (_) @handler superclasses: (_) @_bases) @route
  (#match? @_bases "ModelViewSet|ListModelMixin") (#set! verb "GET") (#set! shape "/"))
((class_definition name: (_) @handler superclasses: (_) @_bases) @route
  (#match? @_bases "\\bModelViewSet|CreateModelMixin") (#set! verb "POST") (#set! shape "/"))
((class_definition name: (_) @handler superclasses: (_) @_bases) @route
  (#match? @_bases "ModelViewSet|RetrieveModelMixin") (#set! verb "GET") (#set! shape "<pk>/"))
((class_definition name: (_) @handler superclasses: (_) @_bases) @route
  (#match? @_bases "\\bModelViewSet|UpdateModelMixin") (#set! verb "PUT PATCH") (#set! shape "<pk>/"))
((class_definition name: (_) @handler superclasses: (_) @_bases) @route
  (#match? @_bases "\\bModelViewSet|DestroyModelMixin") (#set! verb "DELETE") (#set! shape "<pk>/"))

((function_definition name: (_) @handler) @route (#eq? @handler "list") (#set! verb "GET") (#set! shape "/"))
((function_definition name: (_) @handler) @route (#eq? @handler "create") (#set! verb "POST") (#set! shape "/"))
((function_definition name: (_) @handler) @route (#eq? @handler "retrieve") (#set! verb "GET") (#set! shape "<pk>/"))
((function_definition name: (_) @handler) @route (#eq? @handler "update") (#set! verb "PUT") (#set! shape "<pk>/"))
((function_definition name: (_) @handler) @route (#eq? @handler "partial_update") (#set! verb "PATCH") (#set! shape "<pk>/"))
((function_definition name: (_) @handler) @route (#eq? @handler "destroy") (#set! verb "DELETE") (#set! shape "<pk>/"))

((decorator (call function: (_) @_call arguments: (_) @arguments)) @route
  (#eq? @_call "action") (#not-match? @arguments "detail\\s*=\\s*True")
  (#set! methods "methods") (#set! verb "GET") (#set! path "url_path") (#set! shape "{}/"))
((decorator (call function: (_) @_call arguments: (_) @arguments)) @route
  (#eq? @_call "action") (#match? @arguments "detail\\s*=\\s*True")
  (#set! methods "methods") (#set! verb "GET") (#set! path "url_path") (#set! shape "<pk>/{}/"))
