# Run while installing: has `program` write its man page and completions into `folder`.
file(MAKE_DIRECTORY ${folder})
execute_process(COMMAND ${program} --man COMMAND gzip -9n
  OUTPUT_FILE ${folder}/gridfate.1.gz COMMAND_ERROR_IS_FATAL ANY)
foreach(shell bash zsh fish)
  execute_process(COMMAND ${program} --completions ${shell}
    OUTPUT_FILE ${folder}/${shell} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
