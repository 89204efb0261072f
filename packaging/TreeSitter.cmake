# Builds tree-sitter and its grammars for Java, Python and C++ as the library tree_sitter. No system
# packages the grammars, so npm fetches their makers' releases, which hold plain C.
set(WARREN_DOWNLOADS ${PROJECT_BINARY_DIR}/downloads CACHE PATH "Where tree-sitter's archives are kept")
set(tree_sitter ${PROJECT_BINARY_DIR}/tree-sitter)

# Unpacks one release into ${tree_sitter}/NAME/package, and fetches it first if it is not here yet.
function(warren_unpack name version sha256)
    set(archive ${WARREN_DOWNLOADS}/${name}-${version}.tgz)
    if(EXISTS ${tree_sitter}/${name}/${sha256})
        return()
    endif()
    if(NOT EXISTS ${archive})
        find_program(WARREN_NPM NAMES npm.cmd npm REQUIRED)
        file(MAKE_DIRECTORY ${WARREN_DOWNLOADS})
        execute_process(COMMAND ${WARREN_NPM} pack --loglevel=error --prefer-offline ${name}@${version}
            WORKING_DIRECTORY ${WARREN_DOWNLOADS} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    endif()
    file(SHA256 ${archive} found)
    if(NOT found STREQUAL sha256)
        message(FATAL_ERROR "${archive} has the wrong checksum. Delete it to fetch it again.")
    endif()
    file(REMOVE_RECURSE ${tree_sitter}/${name})
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${tree_sitter}/${name}
        PATTERNS package/LICENSE package/src/* ${ARGN})
    file(TOUCH ${tree_sitter}/${name}/${sha256})
endfunction()

warren_unpack(tree-sitter 0.25.1 07aeba8dd71630e7e72b2d4ca3bd2680c3471824100cc5ebff44e78a6ed0b6d3 package/vendor/*)
warren_unpack(tree-sitter-cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
warren_unpack(tree-sitter-java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
warren_unpack(tree-sitter-python 0.25.0 63b76b3fa8181fd79eaad4abcdb21e2babcb504dbfc7710a89934fa456d26096)

set(runtime ${tree_sitter}/tree-sitter/package/vendor/tree-sitter/lib)
file(GLOB grammars ${tree_sitter}/tree-sitter-*/package/src/*.c)
add_library(tree_sitter STATIC ${runtime}/src/lib.c ${grammars})
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include)
set_source_files_properties(${runtime}/src/lib.c PROPERTIES INCLUDE_DIRECTORIES ${runtime}/src)
set_target_properties(tree_sitter PROPERTIES UNITY_BUILD OFF C_STANDARD 11 POSITION_INDEPENDENT_CODE ON)
target_compile_options(tree_sitter PRIVATE $<IF:$<BOOL:${MSVC}>,/utf-8,-O1>)

# Installs the licences of the runtime and the grammars under `destination`.
function(warren_install_tree_sitter_licences destination)
    foreach(name tree-sitter tree-sitter-cpp tree-sitter-java tree-sitter-python)
        install(FILES ${tree_sitter}/${name}/package/LICENSE DESTINATION ${destination}/${name})
    endforeach()
    install(FILES ${runtime}/src/unicode/LICENSE DESTINATION ${destination}/tree-sitter RENAME LICENSE.unicode)
endfunction()
