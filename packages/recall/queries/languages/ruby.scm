(class name: (_) @name) @class
(module name: (_) @name) @class
(method name: (_) @name) @function
(singleton_method name: (_) @name) @function
(assignment left: (constant) @name right: (_) @body) @constant
(superclass (_) @base)
(call !receiver method: (_) @_call arguments: (argument_list [(constant) (scope_resolution)] @base)
  (#any-of? @_call "include" "prepend"))

; Active Record declares associations in the class, and columns in the schema.
((call !receiver method: (_) @typed arguments: (argument_list . (simple_symbol) @name)) @field
  (#match? @typed "^(belongs_to|has_(one|many|and_belongs_to_many)|attribute|field|attr_accessor)$"))
((call method: (_) @_call arguments: (argument_list . (_) @name) block: (_) @body) @model
  (#eq? @_call "create_table"))
((call receiver: (identifier) @_table method: (_) @typed arguments: (argument_list . [(string) (simple_symbol)] @name)) @field
  (#eq? @_table "t") (#not-match? @typed "index|constraint"))

(constant) @mention
