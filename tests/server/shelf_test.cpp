#include "server/shelf.hpp"

#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"

namespace limes::server {
namespace {

class Shelves : public ::testing::Test {
 protected:
  /// A new one each time, as if the program had started again.
  Shelf shelf() const { return Shelf(home.path("limes/blueprints.json")); }

  const SavedBlueprint well{"../Колодец <b>", "w = well\n\nw\n"};
  const SavedBlueprint lane{"Lane", "+ = road\n\n+++\n"};
  testing::Scratch home;
};

// G-GOV-2
TEST_F(Shelves, KeepsBlueprintsByNameFromOneRunToTheNext) {
  EXPECT_TRUE(testing::must(shelf().list()).empty());
  testing::must(shelf().save(well));
  testing::must(shelf().save(lane));
  EXPECT_EQ(testing::must(shelf().list()), (Shelf::Blueprints{well, lane}));

  const SavedBlueprint wells{well.name, "w = well\n\nww\n"};
  EXPECT_EQ(testing::must(shelf().save(wells)), (Shelf::Blueprints{wells, lane}));
  testing::must(shelf().remove(well.name));
  EXPECT_EQ(testing::must(shelf().list()), Shelf::Blueprints{lane});
}

TEST_F(Shelves, RefusesABlankNameAndWhatIsTooLong) {
  EXPECT_EQ(testing::refusal_of(shelf().save({" \n", lane.text})), "server-blueprint-unnamed");
  EXPECT_EQ(testing::refusal_of(shelf().save({std::string(201, 'a'), lane.text})),
            "server-blueprint-name-too-long");
  EXPECT_EQ(testing::refusal_of(shelf().save({lane.name, std::string(40'000, '+')})),
            "server-blueprint-too-long");
  EXPECT_TRUE(testing::must(shelf().list()).empty());
}

TEST_F(Shelves, ADamagedFileIsReportedAndLeftAlone) {
  const std::string file = home.write("limes/blueprints.json", "{");
  EXPECT_EQ(testing::refusal_of(shelf().list()), "server-bad-shelf");
  EXPECT_EQ(testing::refusal_of(shelf().save(lane)), "server-bad-shelf");
  EXPECT_EQ(testing::refusal_of(shelf().remove(lane.name)), "server-bad-shelf");
  EXPECT_EQ(testing::read_file(file), "{");
}

}  // namespace
}  // namespace limes::server
