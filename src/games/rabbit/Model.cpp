#include "games/rabbit/Model.h"

namespace warren::rabbit {

Model::Model(Field field)
    : field_(std::make_shared<const Field>(std::move(field))),
      rabbitGame_(field_->size(), field_->rabbitRandom),
      foxGame_(field_->size(), field_->foxRandom), rabbit_(Entity::Kind::Rabbit, field_->rabbit),
      fox_(Entity::Kind::Fox, field_->fox), foxMind_(Fox(foxGame_, fox_)) {
    if (field_->rules == Rules::Matuszek)
        foxMind_ = MatuszekFox(foxGame_, fox_, field_->foxHeading);
}

std::pair<std::uint64_t, std::uint64_t> Model::position() const {
    const auto mind = std::visit([](const auto& fox) { return fox.stateOfMind(); }, foxMind_);
    std::uint64_t packed = steps_ * 2 + (foxTurn_ ? 1 : 0);
    for (const int part :
         {field_->size().indexOf(rabbit_.cell()), field_->size().indexOf(fox_.cell()), mind})
        packed = packed << 17 | static_cast<std::uint64_t>(part);
    return {packed, foxGame_.random_.continuation()};
}

} // namespace warren::rabbit
