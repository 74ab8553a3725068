problem_format_version: legacy
name: {{title}}
uuid: {{uuid}}
license: cc0
rights_owner: The Gauntlet authors
