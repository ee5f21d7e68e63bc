package brief

import (
	"context"

	"msum.example/msum/internal/compare/claims"
)

// discountKnown lowers the grades of lines by the chance that the reader has
// had them in other words. The novel step masks only those that surely were.
func (p *pool) discountKnown(ctx context.Context) (err error) {
	if len(p.set.Request.Known) == 0 {
		return nil
	}
	if p.known, err = claims.NewKnown(ctx, p.set); err != nil {
		return err
	}
	for _, l := range p.lines {
		fresh := 1 - p.known.Staleness(l.Sentence)
		l.Lead, l.Worth, l.Following = fresh*l.Lead, fresh*l.Worth, fresh*l.Following
	}
	return ctx.Err()
}
