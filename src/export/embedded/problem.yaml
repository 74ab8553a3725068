problem_format_version: legacy
name: {{name}}
uuid: {{uuid}}
{{#is_ours}}
license: cc0
rights_owner: The Gauntlet authors
{{/is_ours}}
{{^is_ours}}
limits:
  memory: {{memory}}
  output: 64
{{/is_ours}}
{{#validation}}
{{validation}}
{{/validation}}
