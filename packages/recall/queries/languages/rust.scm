(struct_item name: (_) @name) @class
(trait_item name: (_) @name) @interface
(enum_item name: (_) @name) @enum
(type_item name: (_) @name) @type
(function_item name: (_) @name) @function
(function_signature_item name: (_) @name) @function
(macro_definition name: (_) @name . _ @body) @function
(const_item name: (_) @name value: (_) @body) @constant
(static_item name: (_) @name value: (_) @body) @constant
(impl_item type: (_) @name) @holder

(struct_item (field_declaration_list (field_declaration name: (_) @name type: (_) @typed) @field))
(impl_item trait: (_) @base)
(trait_item bounds: (trait_bounds (_) @base))

(scoped_identifier path: (_) @from name: (_) @name)
(scoped_type_identifier path: (_) @from name: (_) @name)
(scoped_use_list path: (_) @from list: (use_list [(identifier) @name (use_as_clause path: (identifier) @name)]))
(use_wildcard (_) @from)
[(identifier) (type_identifier)] @mention
