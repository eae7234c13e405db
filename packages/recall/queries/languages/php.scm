(class_declaration name: (_) @name) @class
(trait_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @interface
(enum_declaration name: (_) @name) @enum
(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @function
(const_element (name) @name . (_) @body) @constant

((property_declaration type: (_)? @typed (property_element name: (_) @name)) @field
  (#not-match? @name "^.(fillable|guarded|hidden|casts|table)$"))
(property_promotion_parameter type: (_)? @typed name: (_) @name) @field
; An Eloquent model lists its columns.
(property_element name: (_) @_list default_value: (array_creation_expression (array_element_initializer (_) @name) @field)
  (#eq? @_list "$fillable"))
(base_clause (_) @base)
(class_interface_clause (_) @base)
(attribute) @decorator

(namespace_definition name: (_) @namespace)
(qualified_name (namespace_name) @from (name) @name)
(namespace_use_declaration (namespace_name) @from (namespace_use_group (namespace_use_clause . (name) @name)))
((name) @mention (#match? @mention "^[A-Z]"))
