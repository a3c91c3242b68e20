# One hook runs what CI runs first, so the two cannot use different tools or versions.
repos:
  - repo: local
    hooks:
      - id: lint
        name: Format and lint
        entry: .ci/lint --fix
        language: script
        files: \.(py|js|css|html|po|toml)$
        pass_filenames: false
