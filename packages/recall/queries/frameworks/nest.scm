; when: @Controller\(|@Module\(|setGlobalPrefix|enableVersioning

([(export_statement (decorator (call_expression function: (_) @_name arguments: (_) @arguments)) (class_declaration) @group)
  (class_declaration (decorator (call_expression function: (_) @_name arguments: (_) @arguments))) @group]
  (#eq? @_name "Controller") (#set! prefix "0 path") (#set! version "version"))

((decorator (call_expression function: (_) @verb arguments: (_) @arguments)) @route
  (#match? @verb "^(Get|Post|Put|Patch|Delete|Head|Options|All|Search)$") (#set! path "0"))
((decorator (call_expression function: (_) @_name arguments: (_) @arguments)) @route
  (#eq? @_name "Sse") (#set! path "0") (#set! verb "GET"))
((decorator (call_expression function: (_) @_name arguments: (_) @arguments)) @group
  (#eq? @_name "Version") (#set! version "0"))

((call_expression function: (member_expression property: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "setGlobalPrefix") (#set! role "global") (#set! prefix "0") (#set! except "exclude"))
((call_expression function: (member_expression property: (_) @_call) arguments: (_) @arguments) @mount
  (#eq? @_call "enableVersioning") (#not-match? @arguments "HEADER|MEDIA_TYPE|CUSTOM")
  (#set! role "versions") (#set! prefix "defaultVersion"))

; RouterModule puts a module, with its controllers and its children, under a path.
((pair key: (_) @_key value: (array (identifier) @target)) @mount (#eq? @_key "controllers"))
((object (pair key: (_) @_key value: (identifier) @target)) @mount @arguments
  (#eq? @_key "module") (#match? @arguments "\\bpath:") (#set! prefix "path"))
((object (pair key: (_) @_key value: (array) @group)) @arguments (#eq? @_key "children") (#set! prefix "path"))
