package cover

// Random is a SplitMix64 generator. Its sequence decides pictures, so it is
// ours and not the standard library's, whose helpers may change.
type Random uint64

// Next returns 64 random bits.
func (r *Random) Next() uint64 {
	*r += 0x9e3779b97f4a7c15
	return mix(uint64(*r))
}

// Below returns a number from 0 to n − 1.
func (r *Random) Below(n int) int { return int((r.Next() >> 32) * uint64(n) >> 32) }

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
