(class_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @interface
(annotation_type_declaration name: (_) @name) @interface
(enum_declaration name: (_) @name) @enum
(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function

((field_declaration type: (_) @typed declarator: (variable_declarator name: (_) @name)) @field
  (#not-match? @field "\\bstatic\\b"))
(record_declaration (formal_parameters (formal_parameter type: (_) @typed name: (_) @name) @field))
(superclass (_) @base)
(super_interfaces (type_list (_) @base))
(extends_interfaces (type_list (_) @base))
(modifiers [(annotation) (marker_annotation)] @decorator)

(package_declaration [(identifier) (scoped_identifier)] @namespace)
(import_declaration (_) @from (asterisk))
(scoped_identifier scope: (_) @from name: (_) @name (#match? @name "^[A-Z]"))
([(identifier) (type_identifier)] @mention (#match? @mention "^[A-Z]"))
