(type_spec name: (_) @name type: (struct_type (field_declaration_list) @body)) @class
(type_spec name: (_) @name type: (interface_type "{" @body)) @interface
(type_spec name: (_) @name) @type
(type_alias name: (_) @name) @type
(function_declaration name: (_) @name) @function
(method_declaration name: (_) @name) @function
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @name))) @holder
(method_elem name: (_) @name) @function
(const_spec name: (identifier) @name value: (_)? @body) @constant
(var_spec name: (identifier) @name value: (_)? @body) @constant

(field_declaration name: (field_identifier) @name type: (_) @typed) @field
(field_declaration !name type: (_) @base)
(interface_type (type_elem) @base)

(import_spec name: (_)? @alias path: (_) @from)
[(identifier) (type_identifier) (qualified_type) (selector_expression operand: (identifier))] @mention
