; What a file of Next.js or SvelteKit serves. Its path comes from where the file is.
; when: \bexport\b[^\n]*\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|actions)\b|\bas (GET|POST)\b

((export_statement [
  (function_declaration name: (_) @verb)
  (lexical_declaration (variable_declarator name: [(identifier) @verb (object_pattern (_) @verb)]))
  (export_clause (export_specifier (_) @verb .))]) @route
  (#match? @verb "^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$"))

((export_statement (lexical_declaration (variable_declarator name: (_) @handler))) @route
  (#eq? @handler "actions") (#set! verb "POST"))
