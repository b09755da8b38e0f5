#include "server/store/store.hpp"

#include <bit>
#include <chrono>

#include "base/schema/json.hpp"
#include "server/store/tables.hpp"

namespace limes::server {
namespace {

Message trouble_of(const DatabaseError& error, const std::filesystem::path& file) {
  const std::string folder = file.parent_path().string();
  if (error.kind == DatabaseError::Kind::disk_full) {
    return Message("server-disk-full").text("folder", folder);
  }
  if (error.kind == DatabaseError::Kind::read_only) {
    return Message("server-read-only").text("folder", folder);
  }
  return Message("server-bad-store").text("file", file.string()).text("cause", error.what());
}

std::int64_t milliseconds_now() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::floor<std::chrono::milliseconds>(now).count();
}

/// A card that cannot be read must not hide its game.
SaveCard card_in(const Rows& row, int column) {
  return from_json<SaveCard>(row.bytes(column)).value_or(SaveCard{});
}

/// From the columns `id, card, saved_at, pictures.snapshot`.
SaveEntry entry_in(const Rows& row) {
  SaveEntry entry{FixedSave{row.number(0)}, card_in(row, 1), row.number(2)};
  if (!row.is_null(3)) entry.picture = row.number(3);
  return entry;
}

std::vector<SavedGame> list_named(Database& database) {
  std::vector<SavedGame> saves;
  Rows row = database.query(
      "SELECT id, card, saved_at, snapshot, name FROM snapshots LEFT JOIN pictures ON snapshot = id"
      " WHERE name NOT NULL ORDER BY id DESC");
  while (row.next()) saves.push_back({row.bytes(4), entry_in(row)});
  return saves;
}

/// From a row of `id, card, played_at, step` in `games`.
SavedGame list_game(Database& database, const Rows& game) {
  SavedGame saved{.latest = {LatestSave{game.number(0)}, card_in(game, 1), game.number(2)}};
  Rows row = database.query(
      "SELECT id, card, saved_at, snapshot, step FROM snapshots LEFT JOIN pictures ON snapshot = id"
      " WHERE game = ? AND name IS NULL ORDER BY number DESC",
      {game.number(0)});
  while (row.next()) {
    SaveEntry entry = entry_in(row);
    if (!saved.latest.picture) saved.latest.picture = entry.picture;
    if (row.number(4) < game.number(3)) saved.earlier.push_back(std::move(entry));
  }
  return saved;
}

std::optional<StoredGame> read_stored(Database& database, const FixedSave& save) {
  Rows row = database.query(
      "SELECT bytes, card, jpeg, game FROM snapshots LEFT JOIN pictures ON snapshot = id"
      " WHERE id = ?",
      {save.snapshot});
  if (!row.next()) return std::nullopt;
  StoredGame stored{{row.bytes(0), card_in(row, 1), row.bytes(2)}};
  if (!row.is_null(3)) stored.game = row.number(3);
  return stored;
}

struct NewestAutosave {
  std::int64_t id = 0;
  std::int64_t number = 0;
  std::int64_t step = 0;
};

std::optional<NewestAutosave> newest_autosave(Database& database, std::int64_t game) {
  Rows row = database.query(
      "SELECT id, number, step FROM snapshots WHERE game = ? AND name IS NULL"
      " ORDER BY number DESC LIMIT 1",
      {game});
  if (!row.next()) return std::nullopt;
  return NewestAutosave{row.number(0), row.number(1), row.number(2)};
}

std::optional<StoredGame> read_stored(Database& database, const LatestSave& save) {
  const std::optional<NewestAutosave> newest = newest_autosave(database, save.game);
  if (!newest) return std::nullopt;
  std::optional<StoredGame> stored = read_stored(database, FixedSave{newest->id});
  stored->end = Position{save.game, newest->step};
  Rows row = database.query("SELECT json, hash, step FROM commands WHERE game = ? ORDER BY step",
                            {save.game});
  while (row.next()) {
    stored->commands.push_back({row.bytes(0), row.bytes(1)});
    stored->end->step = row.number(2);
  }
  return stored;
}

void put_picture(Database& database, std::int64_t snapshot, std::string_view jpeg) {
  if (jpeg.empty()) return;
  database.change("REPLACE INTO pictures VALUES (?, ?)", {snapshot, Blob{jpeg}});
}

void thin_autosaves(Database& database, std::int64_t game, std::int64_t newest) {
  std::vector<std::int64_t> dropped;
  Rows row =
      database.query("SELECT id, number FROM snapshots WHERE game = ? AND name IS NULL", {game});
  while (row.next()) {
    if (!keeps_autosave(row.number(1), newest)) dropped.push_back(row.number(0));
  }
  for (const std::int64_t id : dropped) database.change("DELETE FROM snapshots WHERE id = ?", {id});
}

void put_autosave(Database& database, Position at, const Snapshot& snapshot) {
  const std::optional<NewestAutosave> newest = newest_autosave(database, at.game);
  const std::int64_t number = newest ? newest->number + 1 : 0;
  const std::int64_t id = database.insert(
      "INSERT INTO snapshots (game, number, step, saved_at, card, bytes) VALUES (?, ?, ?, ?, ?, ?)",
      {at.game, number, at.step, milliseconds_now(), to_json(snapshot.card), Blob{snapshot.bytes}});
  put_picture(database, id, snapshot.picture);
  database.change("DELETE FROM commands WHERE game = ? AND step <= ?", {at.game, at.step});
  thin_autosaves(database, at.game, number);
}

/// Gives the new position, or none if the game is not at `from`.
std::optional<Position> advance(Database& database, Position from, std::int64_t steps,
                                const SaveCard& card) {
  const Position to{from.game, from.step + steps};
  const int moved = database.change(
      "UPDATE games SET step = ?, played_at = ?, card = ? WHERE id = ? AND step = ?",
      {to.step, milliseconds_now(), to_json(card), from.game, from.step});
  return moved == 1 ? std::optional(to) : std::nullopt;
}

/// Where a game stands, if it is there and its snapshots hold all its commands.
std::optional<Position> at_rest(Database& database, std::optional<std::int64_t> game) {
  Rows row = database.query(
      "SELECT id, step FROM games WHERE id = ? AND id NOT IN (SELECT game FROM commands)", {game});
  if (!row.next()) return std::nullopt;
  return Position{row.number(0), row.number(1)};
}

}  // namespace

bool keeps_autosave(std::int64_t number, std::int64_t newest) {
  constexpr std::int64_t kept_at_each_spacing = 3;
  const auto reach = static_cast<std::uint64_t>((newest - number) / kept_at_each_spacing);
  return reach == 0 || static_cast<std::uint64_t>(number) % std::bit_floor(reach) == 0;
}

template <class Work>
auto Store::transact(Intent intent, Work work)
    -> Checked<decltype(work(std::declval<Database&>()))> {
  try {
    if (!database_) database_ = open_tables(file_);
    database_->run_script(intent == Intent::read ? "BEGIN" : "BEGIN IMMEDIATE");
    auto done = Checked<>().map([&] { return work(*database_); });
    database_->run_script("COMMIT");
    if (intent == Intent::write_through) database_->checkpoint();
    return done;
  } catch (const DatabaseError& error) {
    database_.reset();
    return refuse(trouble_of(error, file_));
  }
}

Checked<std::vector<SavedGame>> Store::list() {
  std::error_code unknown;
  if (!std::filesystem::exists(file_, unknown) && !unknown) return {};
  return transact(Intent::read, [](Database& database) {
    std::vector<SavedGame> saves = list_named(database);
    Rows game = database.query("SELECT id, card, played_at, step FROM games ORDER BY id DESC");
    while (game.next()) saves.push_back(list_game(database, game));
    std::ranges::stable_sort(saves, std::greater{},
                             [](const SavedGame& save) { return save.latest.saved_at; });
    return saves;
  });
}

Checked<StoredGame> Store::read(const SaveKey& key) {
  Checked<std::optional<StoredGame>> stored = transact(Intent::read, [&](Database& database) {
    return std::visit([&](const auto& save) { return read_stored(database, save); }, key);
  });
  if (!stored) return pass_on(stored);
  if (!*stored) return refuse("server-no-such-save");
  return std::move(**stored);
}

Checked<std::string> Store::picture(std::int64_t snapshot) {
  return transact(Intent::read, [&](Database& database) {
    Rows row = database.query("SELECT jpeg FROM pictures WHERE snapshot = ?", {snapshot});
    return row.next() ? row.bytes(0) : std::string();
  });
}

Checked<Position> Store::begin(const Snapshot& snapshot, std::optional<std::int64_t> game) {
  return transact(Intent::write_through, [&](Database& database) {
    std::optional<Position> from = at_rest(database, game);
    if (!from) from = Position{database.insert("INSERT INTO games VALUES (NULL, 0, 0, '')")};
    const Position start = *advance(database, *from, 1, snapshot.card);
    put_autosave(database, start, snapshot);
    return start;
  });
}

Checked<std::optional<Position>> Store::append(Position from,
                                               const std::vector<StoredCommand>& commands,
                                               const SaveCard& card) {
  return transact(Intent::write, [&](Database& database) {
    const std::optional<Position> end = advance(database, from, std::ssize(commands), card);
    if (!end) return end;
    for (const StoredCommand& command : commands) {
      database.change("INSERT INTO commands VALUES (?, ?, ?, ?)",
                      {from.game, ++from.step, command.json, command.hash});
    }
    return end;
  });
}

Checked<> Store::autosave(Position at, const Snapshot& snapshot) {
  return transact(Intent::write_through, [&](Database& database) {
    // Meanwhile another program may have deleted the game, or stored a later snapshot.
    const std::optional<NewestAutosave> newest = newest_autosave(database, at.game);
    if (newest && newest->step < at.step) put_autosave(database, at, snapshot);
  });
}

Checked<std::optional<Position>> Store::seal(Position at, const Snapshot& snapshot) {
  return transact(Intent::write_through, [&](Database& database) {
    const std::optional<Position> end = advance(database, at, 1, snapshot.card);
    if (end) put_autosave(database, *end, snapshot);
    return end;
  });
}

Checked<> Store::set_picture(std::int64_t game, std::string_view jpeg) {
  return transact(Intent::write, [&](Database& database) {
    const std::optional<NewestAutosave> newest = newest_autosave(database, game);
    if (newest) put_picture(database, newest->id, jpeg);
  });
}

Checked<> Store::save_as(std::string_view name, const Snapshot& snapshot,
                         std::optional<std::int64_t> game) {
  return transact(Intent::write_through, [&](Database& database) {
    database.change("DELETE FROM snapshots WHERE name = ?", {name});
    const std::int64_t id = database.insert(
        "INSERT INTO snapshots (game, name, saved_at, card, bytes) VALUES (?, ?, ?, ?, ?)",
        {game, name, milliseconds_now(), to_json(snapshot.card), Blob{snapshot.bytes}});
    put_picture(database, id, snapshot.picture);
  });
}

Checked<> Store::remove(const SaveKey& key) {
  return transact(Intent::write_through, [&](Database& database) {
    if (const auto* latest = std::get_if<LatestSave>(&key)) {
      database.change("DELETE FROM snapshots WHERE game = ? AND name IS NULL", {latest->game});
      database.change("DELETE FROM games WHERE id = ?", {latest->game});
    } else {
      // An autosave goes only with its game, whose commands may stand on it.
      database.change("DELETE FROM snapshots WHERE id = ? AND name NOT NULL",
                      {std::get<FixedSave>(key).snapshot});
    }
    database.run_script("PRAGMA incremental_vacuum");
  });
}

}  // namespace limes::server
