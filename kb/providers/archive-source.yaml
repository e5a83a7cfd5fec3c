format: 1
title: archive_file has nothing to pack
unmarked: true
match:
  message:
    any:
      - 'could not archive missing (file|directory): (?P<path>\S+)'
      - archive has not been created as it would be empty
      - could not archive directory that is a file
causes:
  - id: walk
    match:
      message: error encountered during file walk
    confidence: possible
    title: A file under source_dir cannot be read
    explanation: >-
      On Windows the path is usually longer than 260 characters. Elsewhere it is a broken symbolic link, or a file
      that changed meanwhile.
    fixes:
      - description: On Windows, move the configuration to a shorter path, enable long paths, or run in WSL.
      - description: Otherwise leave that file out with `excludes`, and keep output_path outside source_dir.
    references:
      - https://github.com/aws-ia/terraform-aws-control_tower_account_factory/issues/28
    examples:
      - log: |
          Error: error archiving directory: error encountered during file walk: CreateFile .terraform\modules\jobs\src\handler.py: The system cannot find the path specified.
  - id: missing
    unless:
      message: during file walk
    confidence: likely
    title: The source of the archive[[, {path},]] is missing or empty when archive_file is read
    explanation: >-
      A data source is read at plan time, before a build step of the same run. Relative paths start from where {tool}
      runs, and ignored build folders are absent in CI.
    fixes:
      - description: >-
          Start the path with ${path.module}, and build before planning or add depends_on for the build step. Use
          source_file for one file, source_dir for a folder.
    references:
      - https://github.com/aws-ia/terraform-aws-runtask-iam-access-analyzer/issues/83
    examples:
      - log: |
          Error: Archive creation error

          error creating archive: error archiving directory: could not archive missing directory: ./build
references:
  - https://registry.terraform.io/providers/hashicorp/archive/latest/docs/data-sources/file
