# llama-cpp-2 cannot switch off the `common` feature of its -sys crate. That library of command-line helpers
# is over a third of llama.cpp's build, and Hunch links none of it.
set(LLAMA_BUILD_COMMON OFF CACHE BOOL "" FORCE)

# Of the fourteen sets of x86 kernels, these add a minute each to a package's build and are for servers, or
# close to another set. llama.cpp has no switch for them, so they are built from nothing, and not packed.
function(hunch_empty_rare_kernels)
  file(WRITE "${CMAKE_BINARY_DIR}/nothing.c" "")
  foreach(kind ivybridge piledriver skylakex cannonlake cascadelake cooperlake zen4 sapphirerapids)
    if(TARGET ggml-cpu-${kind})
      set_target_properties(ggml-cpu-${kind} PROPERTIES
        SOURCES "${CMAKE_BINARY_DIR}/nothing.c" LINK_LIBRARIES "" OUTPUT_NAME unused-${kind})
    endif()
  endforeach()
endfunction()
if(GGML_CPU_ALL_VARIANTS AND PROJECT_NAME STREQUAL "llama.cpp")
  cmake_language(DEFER CALL hunch_empty_rare_kernels)
endif()

if(MINGW AND PROJECT_NAME STREQUAL "llama.cpp")
  # MinGW's OpenMP waits in the kernel at every barrier, and llama.cpp's own threads spin.
  set(GGML_OPENMP OFF CACHE BOOL "" FORCE)
  # GCC does not align the stack for AVX on Windows (its bug 54412), and aligned moves would crash.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  # MinGW 10 declares only the process's form of this, which has the same fields.
  add_compile_definitions(THREAD_POWER_THROTTLING_STATE=PROCESS_POWER_THROTTLING_STATE
    THREAD_POWER_THROTTLING_CURRENT_VERSION=1 THREAD_POWER_THROTTLING_EXECUTION_SPEED=1)
endif()
