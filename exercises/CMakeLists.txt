# Finds each folder <problem>/<number>-<name>, and makes its checker.

add_custom_target(checkers)

foreach(id IN LISTS UPSOLVE_CHAPTERS)
  file(GLOB folders CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${id}/*-*")
  foreach(folder IN LISTS folders)
    if(IS_DIRECTORY "${folder}" AND folder MATCHES "/([0-9]+)-[^/]+$")
      set(name ${id}-${CMAKE_MATCH_1})
      upsolve_add_checker(${name} "${folder}")
      # The contest code brings the chapter's library and its generators.
      target_link_libraries(checker-${name} PRIVATE contest-${id})
      upsolve_add_audit(${name} "${folder}")
      add_dependencies(checkers checker-${name})
    endif()
  endforeach()
endforeach()
