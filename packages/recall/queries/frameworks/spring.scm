; when: @\w*Mapping\b|@(Rest)?Controller\b

((_ (modifiers (annotation name: (_) @_name arguments: (_) @arguments)) body: [(class_body) (interface_body)]) @group
  (#eq? @_name "RequestMapping") (#set! prefix "0 path value"))

((method_declaration (modifiers (_ name: (_) @verb arguments: (_)? @arguments)) name: (_) @handler) @route
  (#match? @verb "^(Get|Post|Put|Patch|Delete|Request)Mapping$") (#set! path "0 path value") (#set! methods "method"))

; A controller serves the mappings of what it implements or extends.
(class_declaration [(super_interfaces (type_list (_) @target)) (superclass (_) @target)] @mount)

; The same annotations on a Feign client describe another service.
((interface_declaration (modifiers (_ name: (_) @_name))) @skip (#eq? @_name "FeignClient"))
