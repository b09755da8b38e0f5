#include "server/system/compression.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <memory>

#include "server/limits.hpp"

namespace limes::server {

std::string compress(std::string_view text) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  bytes.resize(ZSTD_compress2(context.get(), bytes.data(), bytes.size(), text.data(), text.size()));
  return bytes;
}

bool looks_compressed(std::string_view bytes) {
  return bytes.starts_with("\x28\xB5\x2F\xFD");
}

Result<std::string> decompress(std::string_view bytes) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  std::string text;
  std::string block(ZSTD_DStreamOutSize(), '\0');
  ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
  while (true) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    const std::size_t wanted = ZSTD_decompressStream(context.get(), &output, &input);
    if (ZSTD_isError(wanted) != 0) {
      return fail(fmt::format("it is damaged ({})", ZSTD_getErrorName(wanted)));
    }
    if (text.size() + output.pos > most_unpacked_bytes) {
      return fail("it unpacks past the limit of 512 MB");
    }
    text.append(block.data(), output.pos);

    const bool all_read = input.pos == input.size;
    if (all_read && wanted == 0) return text;
    if (all_read && output.pos < output.size) return fail("it is damaged (the file is cut short)");
  }
}

}  // namespace limes::server
